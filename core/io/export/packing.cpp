#include "io/export/packing.h"

#include "base/parallel.h"
#include "composite/flatten.h"
#include "document/material_maps.h"
#include "image/colour.h"
#include "image/image_operations.h"
#include "io/image_file.h"

#include <algorithm>
#include <future>

namespace spolvero {
namespace {

/// A larger image is encoded before the next is begun.
constexpr size_t mostOverlappedBytes = size_t{512} << 20;

/// Anything else is data, which no format may put through a curve or premultiply.
bool isPicture(const PresetTexture& recipe) {
    return !recipe.packsAlpha() &&
           std::all_of(recipe.values.begin(), recipe.values.begin() + 3, [](const PackedValue& value) {
               return value.channel && isColour(*value.channel) && value.component < 3;
           });
}

/// Sets the components of `to` that come from the channel in `from`, which may be the same image.
void copyComponents(const Image& from, Channel channel, const PresetTexture& recipe, Image& to) {
    visitSampleType(to.type(), [&]<class Sample>(Sample) {
        parallelRanges(to.size().y, [&](int begin, int end) {
            std::vector<Sample> row;
            for (int y = begin; y < end; ++y) {
                row.assign(from.row<Sample>(y), from.row<Sample>(y) + 4 * to.size().x);
                for (int component = 0; component < 4; ++component) {
                    const PackedValue& value = recipe.values[component];
                    Sample* out = to.row<Sample>(y) + component;
                    for (size_t i = 0; value.channel == channel && i < row.size(); i += 4) {
                        const Sample sample = row[i + value.component];
                        out[i] = value.inverted ? static_cast<Sample>(fullSample<Sample>) - sample : sample;
                    }
                }
            }
        });
    });
}

void fillComponent(Image& image, int component, float value) {
    visitSampleType(image.type(), [&]<class Sample>(Sample) {
        const auto sample = toSample<Sample>(value);
        parallelFor(image.size().y, [&](int y) {
            Sample* row = image.row<Sample>(y);
            for (int x = 0; x < image.size().x; ++x)
                row[4 * x + component] = sample;
        });
    });
}

bool isAlreadyInPlace(Channel channel, const PresetTexture& recipe) {
    for (int i = 0; i < 4; ++i) {
        const PackedValue& value = recipe.values[i];
        if (value.channel == channel && (value.inverted || (value.component != i && !(isOneNumber(channel) && i < 3))))
            return false;
    }
    return true;
}

class Packer {
public:
    Packer(const Document& document, const ExportOptions& options)
        : m_document(document), m_options(options), m_flattener(document) {}

    Image pack(const PlannedTexture& texture, const Progress& progress) {
        const std::vector<Channel> channels = varyingChannels(texture);
        const ivec2 size = sizeOf(texture, channels);
        Image packed = channels.empty() ? Image(size, texture.sampleType) : Image();
        for (size_t i = 0; i < channels.size(); ++i) {
            const double count = channels.size();
            Image image = channelImage(texture, channels[i], size, progress.step(i / count, (i + 1) / count));
            if (i > 0 || !isAlreadyInPlace(channels[i], texture.recipe))
                copyComponents(image, channels[i], texture.recipe, i > 0 ? packed : image);
            if (i == 0)
                packed = std::move(image);
        }
        for (int i = 0; i < 4; ++i) {
            const PackedValue& value = texture.recipe.values[i];
            if (!value.channel) {
                fillComponent(packed, i, value.constant);
            } else if (!std::ranges::contains(channels, *value.channel)) {
                const vec4 plain = plainValue(m_document.model->materials[texture.canvas.set], *value.channel);
                const float number =
                    (needsLinearLight(texture, *value.channel) ? linear(plain) : plain)[value.component];
                fillComponent(packed, i, value.inverted ? 1 - number : number);
            }
        }
        return packed;
    }

private:
    static vec4 linear(vec4 pixel) { return {linearFromSrgb(vec3(pixel)), pixel.a}; }

    /// A picture is made linear by its encoder.
    static bool needsLinearLight(const PlannedTexture& texture, Channel channel) {
        return isColour(channel) && !isPicture(texture.recipe) && lowerCaseExtension(texture.file) == ".exr";
    }

    static bool isTilted(const PlannedTexture& texture, Channel channel) {
        return channel == Channel::Normal && texture.heightInNormal;
    }

    std::vector<Channel> varyingChannels(const PlannedTexture& texture) const {
        const std::vector<Channel> used = m_document.channelsOf(texture.canvas.set);
        std::vector<Channel> channels = texture.recipe.channels();
        std::erase_if(channels, [&](Channel c) { return !std::ranges::contains(used, c) && !isTilted(texture, c); });
        return channels;
    }

    /// A map that nothing has changed keeps its own size, and so its pixels.
    ivec2 sizeOf(const PlannedTexture& texture, const std::vector<Channel>& channels) const {
        if (m_options.textureSide || channels.empty())
            return exportedSize(m_document, texture.canvas, m_options);
        ivec2 size(0);
        for (const Channel channel : channels) {
            const SharedImage own = untouchedMap(texture, channel);
            size = glm::max(size, own ? fitWithin(own->size(), largestTextureSide)
                                      : m_document.sets[texture.canvas.set].size);
        }
        return size;
    }

    /// Null unless the channel is nothing but a texture of the material's, on the painted UVs. Base colour follows a
    /// size that the user gave the set.
    SharedImage untouchedMap(const PlannedTexture& texture, Channel channel) const {
        const Canvas canvas = texture.canvas;
        const Mesh& mesh = m_document.model->mesh;
        const Material& material = m_document.model->materials[canvas.set];
        const bool isResized = m_document.sets[canvas.set].size != sizeThatSuits(mesh, material);
        if ((channel == Channel::BaseColour && isResized) || isTilted(texture, channel) ||
            mappingOf(mesh, material, channel) || isPainted(m_document, canvas.set, channel, canvas.udim))
            return nullptr;
        return textureOf(material, channel, canvas.udim);
    }

    Image channelImage(const PlannedTexture& texture, Channel channel, ivec2 size, const Progress& progress) {
        const Canvas canvas = texture.canvas.in(channel);
        const SharedImage own = untouchedMap(texture, channel);
        Image image;
        if (own && own->size() == size && size != m_document.sets[canvas.set].size) {
            Document bare = withOnlyTileOf(m_document, canvas);
            bare.layers.clear();
            bare.sets[canvas.set].size = size;
            image = Flattener(bare).image(canvas, texture.sampleType, paddingFor(size, size), progress);
        } else {
            const std::optional<int> padding = paddingFor(m_document.sets[canvas.set].size, size);
            image = isTilted(texture, channel)
                        ? m_flattener.normalsWithHeight(canvas, texture.sampleType, padding, progress)
                        : m_flattener.image(canvas, texture.sampleType, padding, progress);
        }
        if (image.size() != size) {
            image = resized(image, size);
            if (channel == Channel::Normal)
                changePixels(image, renormalised);
        }
        if (needsLinearLight(texture, channel))
            changePixels(image, linear);
        return image;
    }

    static vec4 renormalised(vec4 pixel) {
        const vec3 normal = 2.0F * vec3(pixel) - 1.0F;
        const float length = glm::length(normal);
        return {length > 0 ? normal / (2 * length) + 0.5F : neutralValue(Channel::Normal), pixel.a};
    }

    /// The option counts exported texels. Resampling reads beyond the surface, and must find no gutter there.
    std::optional<int> paddingFor(ivec2 painted, ivec2 exported) const {
        if (!m_options.padding)
            return std::nullopt;
        const int padding = std::clamp(*m_options.padding, 0, largestTextureSide);
        const dvec2 scales = dvec2(painted) / dvec2(exported);
        const double scale = std::max(scales.x, scales.y);
        return painted == exported ? padding : static_cast<int>(std::ceil(padding * scale + 2 * std::max(scale, 1.0)));
    }

    const Document& m_document;
    const ExportOptions& m_options;
    Flattener m_flattener;
};

} // namespace

void encodeTextures(const Document& document, const std::vector<PlannedTexture>& textures, const ExportOptions& options,
                    const TextureSink& sink, const Progress& progress) {
    Packer packer(document, options);
    std::future<void> encoding;
    const auto finishEncoding = [&] {
        if (encoding.valid())
            encoding.get();
    };
    const double count = textures.size();
    for (size_t i = 0; i < textures.size(); ++i) {
        const PlannedTexture& texture = textures[i];
        Image image = packer.pack(texture, progress.step(i / count, (i + 0.9) / count));
        const bool overlaps = image.byteCount() <= mostOverlappedBytes;
        finishEncoding();
        encoding = std::async(std::launch::async, [&sink, &texture, image = std::move(image)] {
            sink(texture,
                 isPicture(texture.recipe) ? encodeImage(image, texture.file) : encodeDataImage(image, texture.file));
        });
        if (!overlaps)
            finishEncoding();
    }
    finishEncoding();
}

} // namespace spolvero
