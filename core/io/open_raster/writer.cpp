#include "composite/base_image.h"
#include "composite/flatten.h"
#include "document/adjustment.h"
#include "document/fill.h"
#include "image/image_operations.h"
#include "image/tiling.h"
#include "io/export/texture_plan.h"
#include "io/images/codecs.h"
#include "io/open_raster.h"
#include "io/open_raster/composite_ops.h"
#include "io/open_raster/zip_archive.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>
#include <algorithm>

namespace spolvero {
namespace {

using namespace open_raster;

constexpr int thumbnailSide = 256;

/// Without the characters that XML cannot hold.
QString xmlText(const std::string& text) {
    static const QRegularExpression unfit(R"([\x00-\x1f\x{fffe}\x{ffff}])");
    return QString::fromStdString(text).replace(unfit, " ");
}

class StackWriter {
public:
    StackWriter(const Document& document, Canvas canvas, SampleType type, ZipEntries& entries, Progress progress)
        : m_document(document), m_canvas(canvas), m_size(document.sets[canvas.set].size), m_type(type),
          m_entries(entries), m_progress(std::move(progress)) {}

    Bytes write() {
        m_xml.setAutoFormatting(true);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("image");
        m_xml.writeAttribute("version", "0.0.5");
        m_xml.writeAttribute("w", QString::number(m_size.x));
        m_xml.writeAttribute("h", QString::number(m_size.y));
        m_xml.writeStartElement("stack");
        writeMembers(0);
        const SharedImage base = baseImage(m_document, m_canvas);
        Layer bottom;
        bottom.name = translate("OpenRaster", "Background").str();
        startElement("layer", bottom);
        addImage(base->size() == m_size ? converted(*base, m_type) : Image::filled(m_size, m_type, base->pixel({0, 0})),
                 {0, 0});
        m_xml.writeEndDocument();
        return m_text.toStdString();
    }

private:
    void writeMembers(LayerId group) {
        for (auto layer = m_document.layers.rbegin(); layer != m_document.layers.rend(); ++layer) {
            if (layer->group != group)
                continue;
            m_progress.report(static_cast<double>(layer - m_document.layers.rbegin()) / m_document.layers.size());
            if (!layer->isGroup) {
                writeLayer(*layer);
                continue;
            }
            startElement("stack", *layer);
            m_xml.writeAttribute("isolation", passesThrough(*layer) ? "auto" : "isolate");
            writeMembers(layer->id);
            m_xml.writeEndElement();
        }
    }

    /// Only the tiles that hold something. A layer with nothing on this canvas is left out.
    void writeLayer(const Layer& layer) {
        const TiledImage pixels = pixelsOf(layer);
        if (pixels.empty())
            return;
        Box<ivec2> bounds;
        pixels.forEachTile([&](ivec2 at, const SharedTile&) { bounds.add(at); });
        TiledImage moved;
        pixels.forEachTile([&](ivec2 at, const SharedTile& tile) { moved.setTile(at - bounds.low, tile); });
        const ivec2 corner = bounds.low * tileSide;
        // An adjustment's picture has its opacity and mode in it already.
        startElement("layer",
                     layer.adjustment
                         ? Layer{.name = layer.name, .visible = layer.visible, .mutedChannels = layer.mutedChannels}
                         : layer);
        addImage(untiled(moved, glm::min((bounds.high + 1) * tileSide, m_size) - corner, m_type), corner);
    }

    bool passesThrough(const Layer& group) const { return group.blendIn(m_canvas.channel) == BlendMode::PassThrough; }

    void startElement(const char* element, const Layer& layer) {
        const bool shows = layer.visible && !std::ranges::contains(layer.mutedChannels, m_canvas.channel);
        m_xml.writeStartElement(element);
        m_xml.writeAttribute("name", xmlText(layer.name));
        m_xml.writeAttribute("opacity", QString::number(layer.opacity));
        m_xml.writeAttribute("visibility", shows ? "visible" : "hidden");
        m_xml.writeAttribute("composite-op", compositeOps[static_cast<size_t>(layer.blendIn(m_canvas.channel))]);
        if (layer.locked)
            m_xml.writeAttribute("edit-locked", "true");
    }

    void addImage(const Image& image, ivec2 corner) {
        const std::string file = "data/" + std::to_string(m_entries.size()) + ".png";
        m_entries.emplace_back(file, images::encodePng(image));
        m_xml.writeAttribute("src", QString::fromStdString(file));
        m_xml.writeAttribute("x", QString::number(corner.x));
        m_xml.writeAttribute("y", QString::number(corner.y));
        m_xml.writeEndElement();
    }

    /// With its own mask and those of the groups around it.
    TiledImage pixelsOf(const Layer& layer) const {
        if (layer.adjustment)
            return layer.adjustment->channel == m_canvas.channel ? adjustedPixels(layer) : TiledImage();
        const auto own = layer.pixels.find(m_canvas);
        if (layer.fill ? !layer.fill->channels.contains(m_canvas.channel) : own == layer.pixels.end())
            return {};
        std::vector<Layer> alone;
        for (const Layer* each = &layer; each; each = m_document.layer(each->group)) {
            Layer& plain = alone.emplace_back(shown(*each));
            plain.opacity = 1;
            plain.blend = BlendMode::Normal;
            plain.channelBlends.clear();
        }
        return layer.fill || std::ranges::any_of(alone, &Layer::hasMask) ? merged(std::move(alone), false)
                                                                         : own->second;
    }

    /// OpenRaster has no adjustments, so this is an adjusted picture of all that the layer acts on.
    TiledImage adjustedPixels(const Layer& adjustment) const {
        const Layer* isolated = m_document.layer(adjustment.group);
        while (isolated && passesThrough(*isolated))
            isolated = m_document.layer(isolated->group);
        const auto isWithin = [&](const Layer* layer) {
            while (layer && layer != isolated)
                layer = m_document.layer(layer->group);
            return layer == isolated;
        };
        std::vector<Layer> below;
        for (const Layer* layer = m_document.layers.data(); layer != &adjustment; ++layer) {
            if (isWithin(layer))
                below.push_back(*layer);
        }
        below.push_back(shown(adjustment));
        for (const Layer* group = m_document.layer(adjustment.group); group != isolated;
             group = m_document.layer(group->group))
            below.emplace_back(shown(*group)).opacity = 1;
        for (Layer& layer : below)
            layer.group = isolated && layer.group == isolated->id ? 0 : layer.group;
        return merged(std::move(below), !isolated);
    }

    static Layer shown(Layer layer) {
        layer.visible = true;
        layer.mutedChannels.clear();
        return layer;
    }

    /// Spends no time on other canvases.
    TiledImage merged(std::vector<Layer> layers, bool overBase) const {
        Document document = withOnlyTileOf(m_document, m_canvas);
        document.layers = std::move(layers);
        for (Layer& layer : document.layers)
            std::ranges::remove_copy(allChannels, std::back_inserter(layer.mutedChannels), m_canvas.channel);
        return mergedLayers(document, overBase)[m_canvas];
    }

    const Document& m_document;
    Canvas m_canvas;
    ivec2 m_size;
    SampleType m_type;
    ZipEntries& m_entries;
    Progress m_progress;
    QByteArray m_text;
    QXmlStreamWriter m_xml{&m_text};
};

} // namespace

Bytes encodeOpenRaster(const Document& document, Canvas canvas, SampleType type, const Progress& progress) {
    ZipEntries entries{{"mimetype", "image/openraster"}};
    Bytes stack = StackWriter(document, canvas, type, entries, progress.step(0, 0.7)).write();
    entries.emplace_back("stack.xml", std::move(stack));
    const Image whole = Flattener(withOnlyTileOf(document, canvas)).image(canvas, type, 0, progress.step(0.7, 1));
    entries.emplace_back("mergedimage.png", images::encodePng(whole));
    entries.emplace_back(
        "Thumbnails/thumbnail.png",
        images::encodePng(converted(resized(whole, fitWithin(whole.size(), thumbnailSide)), SampleType::Byte)));
    return zipped(entries);
}

} // namespace spolvero
