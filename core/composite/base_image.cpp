#include "composite/base_image.h"

#include "document/material_maps.h"
#include "document/resampler.h"
#include "image/image_operations.h"

#include <algorithm>
#include <list>
#include <mutex>

namespace spolvero {
namespace {

SharedImage plainImage(vec4 colour) {
    return std::make_shared<const Image>(Image::filled(ivec2(1), SampleType::Float, colour));
}

/// Repeating texels have no room for what differs from one repeat to the next, such as baked occlusion.
bool canHold(const Document& document, Canvas canvas, const UvMapping& mapping) {
    const Mesh& mesh = document.model->mesh;
    const std::optional<UvMapping>& painted = document.model->materials[canvas.set].paintedUvs;
    return canvas.channel == Channel::BaseColour || document.sets[canvas.set].udim ||
           (painted && painted->uvSet == mapping.uvSet) ||
           timesCovered(mesh, canvas.set) <= slightOverlap * std::max(1.0, timesCovered(mesh, canvas.set, mapping));
}

/// The latest textures that were resampled through a mesh, which takes too long to repeat for each view and export.
class ResampledBases {
public:
    static ResampledBases& shared() {
        static ResampledBases bases;
        return bases;
    }

    SharedImage find(const Document& document, Canvas canvas) {
        const std::scoped_lock lock(m_mutex);
        const TextureSet& set = document.sets[canvas.set];
        const auto found = std::ranges::find_if(m_entries, [&](const Entry& entry) {
            return entry.canvas == canvas && entry.size == set.size && entry.udim == set.udim &&
                   entry.model.lock() == document.model;
        });
        if (found == m_entries.end())
            return nullptr;
        m_entries.splice(m_entries.begin(), m_entries, found);
        return found->image;
    }

    void add(const Document& document, Canvas canvas, SharedImage image) {
        constexpr size_t mostBytes = size_t{512} << 20;
        const std::scoped_lock lock(m_mutex);
        const TextureSet& set = document.sets[canvas.set];
        m_entries.push_front({document.model, canvas, set.size, set.udim, std::move(image)});
        size_t bytes = 0;
        m_entries.remove_if([&](const Entry& entry) {
            return entry.model.expired() || (bytes += entry.image->byteCount()) > mostBytes;
        });
    }

private:
    struct Entry {
        std::weak_ptr<const Model> model;
        Canvas canvas;
        ivec2 size;
        bool udim;
        SharedImage image;
    };
    std::mutex m_mutex;
    std::list<Entry> m_entries; // latest first
};

SharedImage resampledBase(const Document& document, Canvas canvas, const UvMapping& mapping, const Progress& progress) {
    if (SharedImage known = ResampledBases::shared().find(document, canvas))
        return known;
    const TextureSet& set = document.sets[canvas.set];
    SharedImage image;
    if (canHold(document, canvas, mapping)) {
        const Resampler resampler(document, document.model->mesh, canvas.set, set.size,
                                  set.udim ? std::optional(canvas.udim) : std::nullopt);
        image = std::make_shared<const Image>(resampler.base(canvas.channel, false, progress));
    } else {
        image = plainImage(plainValue(document.model->materials[canvas.set], canvas.channel));
    }
    ResampledBases::shared().add(document, canvas, image);
    return image;
}

} // namespace

void prepareBaseImages(const Document& document, const Progress& progress) {
    const Model& model = *document.model;
    std::vector<std::pair<Canvas, UvMapping>> slow;
    for (const Canvas canvas : document.canvases()) {
        for (const Channel channel : allChannels) {
            if (const std::optional<UvMapping> mapping = mappingOf(model.mesh, model.materials[canvas.set], channel))
                slow.emplace_back(canvas.in(channel), *mapping);
        }
    }
    const auto count = static_cast<double>(slow.size());
    for (double done = 0; const auto& [canvas, mapping] : slow) {
        resampledBase(document, canvas, mapping, progress.step(done / count, (done + 1) / count));
        ++done;
    }
}

SharedImage baseImage(const Document& document, Canvas canvas) {
    const TextureSet& set = document.sets[canvas.set];
    const Mesh& mesh = document.model->mesh;
    const Material& material = document.model->materials[canvas.set];
    if (set.background && canvas.channel == Channel::BaseColour)
        return plainImage(*set.background);
    if (const std::optional<UvMapping> mapping = mappingOf(mesh, material, canvas.channel))
        return resampledBase(document, canvas, *mapping, {});
    SharedImage image = textureOf(material, canvas.channel, canvas.udim);
    if (!image)
        return plainImage(plainValue(material, canvas.channel));
    image = textureAsShown(material, canvas.channel, std::move(image));
    if (image->size() == set.size || image->size() == ivec2(1))
        return image;
    return std::make_shared<const Image>(resized(*image, set.size));
}

} // namespace spolvero
