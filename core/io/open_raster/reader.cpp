#include "image/image_operations.h"
#include "image/tiling.h"
#include "io/image_file.h"
#include "io/open_raster.h"
#include "io/open_raster/composite_ops.h"
#include "io/open_raster/zip_archive.h"

#include <QXmlStreamReader>
#include <algorithm>
#include <cstring>

namespace spolvero {
namespace {

using namespace open_raster;

constexpr size_t mostXmlBytes = 16 << 20;
constexpr size_t mostImageBytes = size_t{4} << 30;

/// What is to become a layer's pixels.
struct Placement {
    size_t layer;
    std::string file;
    ivec2 offset;
};

std::optional<BlendMode> blendModeNamed(const std::string& operation) {
    if (const auto known = std::ranges::find(compositeOps, operation); known != compositeOps.end())
        return static_cast<BlendMode>(known - compositeOps.begin());
    for (const auto& [name, mode] : otherCompositeOps) {
        if (operation == name)
            return mode;
    }
    return std::nullopt;
}

class StackReader {
public:
    StackReader(const Bytes& text, Notices& notices) : m_xml(QByteArray::fromStdString(text)), m_notices(notices) {
        if (m_xml.readNextStartElement() && m_xml.name() == u"image") {
            size = {m_xml.attributes().value("w").toInt(), m_xml.attributes().value("h").toInt()};
            while (m_xml.readNextStartElement() && m_xml.name() != u"stack")
                m_xml.skipCurrentElement();
            if (m_xml.isStartElement())
                readStack(0, ivec2(0), 1);
        }
        if (m_xml.hasError()) {
            throw Error(translate("OpenRaster", "its stack.xml is damaged at line %1: %2")
                            .arg(m_xml.lineNumber())
                            .arg(m_xml.errorString().toStdString()));
        }
        if (placements.empty())
            throw Error(translate("OpenRaster", "holds no layer"));
        if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestTextureSide)
            throw Error(translate("OpenRaster", "its sides must be from 1 to %1 pixels").arg(largestTextureSide));
    }

    ivec2 size{0};
    std::vector<Layer> layers; ///< As in the file: top first, and a group before what it holds.
    std::vector<Placement> placements;

private:
    void readStack(LayerId group, ivec2 offset, size_t depth) {
        if (depth > deepestGroups)
            throw Error(translate("OpenRaster", "its groups are nested more than %1 deep").arg(deepestGroups));
        Layer& stack = addLayer(group);
        stack.isGroup = true;
        if (group != 0 && stack.blend == BlendMode::Normal && m_xml.attributes().value("isolation") == u"auto")
            stack.blend = BlendMode::PassThrough;
        const LayerId id = stack.id;
        offset += ownOffset();
        while (m_xml.readNextStartElement()) {
            if (m_xml.name() == u"stack") {
                readStack(id, offset, depth + 1);
                continue;
            }
            if (m_xml.name() == u"layer" && !attribute("src").ends_with(".svg")) {
                placements.push_back({layers.size(), attribute("src"), offset + ownOffset()});
                addLayer(id);
            } else {
                m_notices.push_back(translate("OpenRaster", "\"%1\" is not a layer of pixels, and was left out.")
                                        .arg(attribute("name"))
                                        .str());
            }
            m_xml.skipCurrentElement();
        }
    }

    Layer& addLayer(LayerId group) {
        if (layers.size() > mostOpenRasterLayers)
            throw Error(translate("OpenRaster", "has more than %1 layers").arg(mostOpenRasterLayers));
        Layer& layer = layers.emplace_back();
        layer.id = static_cast<LayerId>(layers.size());
        layer.group = group;
        layer.name =
            attribute("name").empty() ? translate("OpenRaster", "Layer %1").arg(layer.id - 1).str() : attribute("name");
        layer.visible = attribute("visibility") != "hidden";
        layer.locked = attribute("edit-locked") == "true";
        layer.opacity = static_cast<float>(std::clamp(number("opacity", 1), 0.0, 1.0));
        const std::string operation = attribute("composite-op");
        if (const std::optional<BlendMode> known = blendModeNamed(operation)) {
            layer.blend = *known;
        } else if (!operation.empty()) {
            m_notices.push_back(translate("OpenRaster", "\"%1\" blends as %2, which Spolvero lacks; it is Normal now.")
                                    .arg(layer.name)
                                    .arg(operation)
                                    .str());
        }
        return layer;
    }

    std::string attribute(const char* name) const { return m_xml.attributes().value(name).toString().toStdString(); }

    double number(const char* name, double absent) const {
        bool isNumber = false;
        const double value = m_xml.attributes().value(name).toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? value : absent;
    }

    ivec2 ownOffset() const {
        constexpr double furthest = 1e6;
        return glm::round(glm::clamp(dvec2(number("x", 0), number("y", 0)), -furthest, furthest));
    }

    QXmlStreamReader m_xml;
    Notices& m_notices;
};

/// On a clear image of the given size.
Image placed(const Image& image, ivec2 offset, ivec2 size) {
    Image whole = Image::filled(size, image.type(), vec4(0));
    const ivec2 first = glm::max(offset, 0), end = glm::min(offset + image.size(), size);
    for (int y = first.y; y < end.y && first.x < end.x; ++y) {
        std::memcpy(whole.row(y) + first.x * image.pixelBytes(),
                    image.row(y - offset.y) + (first.x - offset.x) * image.pixelBytes(),
                    (end.x - first.x) * image.pixelBytes());
    }
    return whole;
}

} // namespace

std::vector<Layer> decodeOpenRaster(std::string_view content, Canvas canvas, ivec2 size, Notices& notices,
                                    const Progress& progress) {
    const ZipReader archive(content);
    StackReader stack(archive.read("stack.xml", mostXmlBytes), notices);
    for (double done = 0; const Placement& placement : stack.placements) {
        progress.report(done++ / static_cast<double>(stack.placements.size()));
        Image image = decodeImage(archive.read(placement.file, mostImageBytes), placement.file,
                                  {.isData = !isColour(canvas.channel)});
        if (isOneNumber(canvas.channel))
            changePixels(image, [](vec4 pixel) { return vec4(vec3((pixel.r + pixel.g + pixel.b) / 3), pixel.a); });
        image = placed(image, placement.offset, stack.size);
        if (TiledImage tiles = stack.size == size ? tiled(image) : tiled(resized(image, size)); !tiles.empty())
            stack.layers[placement.layer].pixels[canvas] = std::move(tiles);
    }
    std::ranges::reverse(stack.layers);
    // A mode that suits colours applies to normals only when it is the channel's own.
    for (Layer& layer : stack.layers) {
        if (layer.blendIn(canvas.channel) != layer.blend)
            layer.channelBlends[canvas.channel] = layer.blend;
    }
    return std::move(stack.layers);
}

} // namespace spolvero
