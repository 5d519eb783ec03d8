#include "layers/layer_thumbnails.h"

#include "document/fill.h"

#include <QPainter>
#include <algorithm>

namespace spolvero {
namespace {

constexpr int side = 64;
constexpr int samplesPerSide = 2 * side;

/// `colourAt` gives premultiplied colours for places from 0 to 1.
QImage sampled(const std::function<vec4(vec2)>& colourAt) {
    QImage samples(samplesPerSide, samplesPerSide, QImage::Format_RGBA8888_Premultiplied);
    for (int y = 0; y < samplesPerSide; ++y) {
        auto* row = reinterpret_cast<glm::u8vec4*>(samples.scanLine(y));
        for (int x = 0; x < samplesPerSide; ++x)
            row[x] = glm::clamp(colourAt((vec2(x, y) + 0.5F) / vec2(samplesPerSide)), 0.0F, 1.0F) * 255.0F + 0.5F;
    }
    return samples.scaled(side, side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

QImage pictureOf(const Document& document, const CanvasImages& images) {
    const auto best = std::ranges::max_element(images, {}, [](const auto& entry) {
        return std::pair(entry.first.channel == Channel::BaseColour && !entry.second.empty(),
                         entry.second.bytesNotSharedWith({}));
    });
    if (best == images.end())
        return sampled([](vec2) { return vec4(0); });
    const vec2 size = document.sets[best->first.set].size;
    return sampled([&](vec2 place) { return best->second.texel(place * size); });
}

QImage pictureOf(const Fill& fill) {
    return sampled([&](vec2 place) {
        if (fill.channels.empty())
            return vec4(0);
        const auto& [channel, first] = *fill.channels.begin();
        // Any pattern shows as a checker of its two values.
        if (!first.image && fill.patternValues.contains(channel) && (place.x < 0.5F) == (place.y < 0.5F))
            return vec4(fill.patternValues.at(channel), 1);
        const vec4 colour = first.image ? first.image->pixel(place * vec2(first.image->size())) : vec4(first.value, 1);
        return vec4(vec3(colour), 1) * colour.a;
    });
}

} // namespace

QImage LayerThumbnails::content(const Document& document, const Layer& layer) {
    if (layer.isGroup || layer.adjustment)
        return {};
    Thumbnail& thumbnail = m_contents[layer.id];
    if (thumbnail.picture.isNull())
        thumbnail = {layer.pixels, layer.fill, layer.fill ? pictureOf(*layer.fill) : pictureOf(document, layer.pixels)};
    return thumbnail.picture;
}

QImage LayerThumbnails::mask(const Document& document, const Layer& layer) {
    Thumbnail& thumbnail = m_masks[layer.id];
    if (thumbnail.picture.isNull())
        thumbnail = {layer.mask, nullptr, pictureOf(document, layer.mask)};
    QImage picture = thumbnail.picture;
    QPainter painter(&picture);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(picture.rect(), layer.maskSettings.inverted ? Qt::white : Qt::black);
    painter.setCompositionMode(QPainter::CompositionMode_DestinationOver);
    painter.fillRect(picture.rect(), layer.maskSettings.inverted ? Qt::black : Qt::white);
    painter.end();
    return picture;
}

void LayerThumbnails::follow(const Document& document) {
    std::erase_if(m_contents, [&](const auto& entry) {
        const Layer* layer = document.layer(entry.first);
        return !layer || layer->fill != entry.second.ofFill || layer->pixels != entry.second.of;
    });
    std::erase_if(m_masks, [&](const auto& entry) {
        const Layer* layer = document.layer(entry.first);
        return !layer || layer->mask != entry.second.of;
    });
}

} // namespace spolvero
