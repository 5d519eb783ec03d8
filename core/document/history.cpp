#include "document/history.h"

#include "document/fill.h"
#include "document/lighting.h"
#include "document/material_maps.h"
#include "document/selection.h"

#include <algorithm>
#include <set>

namespace spolvero {
namespace {

size_t bytesNotShared(const CanvasImages& images, const CanvasImages& others) {
    size_t bytes = 0;
    for (const auto& [canvas, image] : images) {
        const auto other = others.find(canvas);
        bytes += other == others.end() ? image.bytesNotSharedWith({}) : image.bytesNotSharedWith(other->second);
    }
    return bytes;
}

size_t bytesNotShared(const std::vector<Photo>& photos, const std::vector<Photo>& others) {
    size_t bytes = photos.size() * sizeof(Photo);
    for (const Photo& photo : photos) {
        if (photo.mask && !std::ranges::contains(others, photo.mask, &Photo::mask))
            bytes += photo.mask->byteCount();
        const auto sameFile = [&](const Photo& other) { return other.file.content == photo.file.content; };
        if (photo.file.content && std::ranges::none_of(others, sameFile))
            bytes += photo.file.content->size();
    }
    return bytes;
}

size_t bytesOf(const Mesh& mesh) {
    return (mesh.positions.size() + mesh.normals.size()) * sizeof(vec3) + mesh.triangles.size() * sizeof(uvec3) +
           (1 + mesh.uvSets.size()) * mesh.uvs.size() * sizeof(vec2) + mesh.colours.size() * sizeof(vec4);
}

size_t bytesNotShared(const Model& model, const Model* later) {
    size_t bytes = bytesOf(model.mesh);
    for (const SourceFile& file : model.sourceFiles) {
        if (file.content && (!later || !std::ranges::contains(later->sourceFiles, file.content, &SourceFile::content)))
            bytes += file.content->size();
    }
    return bytes;
}

/// Those of the materials, fills, mask generators and the environment.
std::set<const Image*> wholeImagesOf(const Document& document) {
    std::set<const Image*> images;
    for (size_t material = 0; document.model && material < document.model->materials.size(); ++material) {
        for (const Channel channel : allChannels) {
            for (const auto& [udim, texture] : texturesOf(document.model->materials[material], channel))
                images.insert(texture.get());
        }
    }
    for (const Layer& layer : document.layers) {
        if (layer.fill) {
            images.insert(layer.fill->pattern.image.get());
            for (const auto& [channel, fill] : layer.fill->channels)
                images.insert(fill.image.get());
        }
        if (layer.maskSettings.generator)
            images.insert(layer.maskSettings.generator->pattern.image.get());
    }
    if (document.lighting)
        images.insert(document.lighting->environment.picture.get());
    images.erase(nullptr);
    return images;
}

size_t bytesNotShared(const Document& document, const Document& next) {
    // Covers the state's own tables of pages, so that steps without pixels are bounded too.
    constexpr size_t bytesPerLayer = 16 << 10;
    const Layer none;
    size_t bytes = sizeof(Document);
    if (document.model && document.model != next.model)
        bytes += bytesNotShared(*document.model, next.model.get());
    const std::set<const Image*> laterImages = wholeImagesOf(next);
    for (const Image* image : wholeImagesOf(document))
        bytes += laterImages.contains(image) ? 0 : image->byteCount();
    if (document.selection && document.selection != next.selection)
        bytes += bytesNotShared(document.selection->coverage, next.selection ? next.selection->coverage : none.mask);
    if (document.hiddenFaces && document.hiddenFaces != next.hiddenFaces)
        bytes += document.hiddenFaces->size();
    for (const Layer& layer : document.layers) {
        const Layer& later = next.layer(layer.id) ? *next.layer(layer.id) : none;
        bytes += bytesPerLayer + bytesNotShared(layer.pixels, later.pixels) + bytesNotShared(layer.mask, later.mask);
        if (layer.photos)
            bytes += bytesNotShared(layer.photos->photos, later.photos.value_or(PhotoSet()).photos);
    }
    return bytes;
}

} // namespace

History::History(Document document, size_t byteBudget) : m_byteBudget(byteBudget) {
    m_states.push_back({std::move(document)});
}

void History::commit(Document document, std::string label) {
    m_states.resize(m_index + 1);
    m_states.push_back({std::move(document), std::move(label), ++m_lastRevision});
    ++m_index;
    measurePrevious();
}

void History::amend(Document document) {
    m_states[m_index].document = std::move(document);
    m_states[m_index].revision = ++m_lastRevision;
    measurePrevious();
}

size_t History::byteCount() const {
    size_t bytes = 0;
    for (size_t i = 0; i + 1 < m_states.size(); ++i)
        bytes += m_states[i].bytes;
    return bytes;
}

void History::measurePrevious() {
    if (m_index == 0)
        return;
    m_states[m_index - 1].bytes = bytesNotShared(m_states[m_index - 1].document, current());
    // The last step stays undoable whatever it costs.
    for (size_t bytes = byteCount(); bytes > m_byteBudget && m_index > 1; --m_index) {
        bytes -= m_states.front().bytes;
        m_states.pop_front();
    }
}

} // namespace spolvero
