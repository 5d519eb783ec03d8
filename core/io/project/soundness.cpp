#include "io/project/soundness.h"

#include "base/error.h"
#include "document/selection.h"
#include "document/shape.h"

#include <algorithm>
#include <limits>
#include <set>

namespace spolvero::project {
namespace {

using std::ranges::all_of;

bool isUdim(int number) {
    return number >= firstUdim && number < firstUdim + 1000;
}

template <class Vector>
bool areFinite(const std::vector<Vector>& values) {
    return all_of(values, [](const Vector& value) { return !glm::any(glm::isnan(value) || glm::isinf(value)); });
}

bool isSound(const TextureSet& set) {
    return std::min(set.size.x, set.size.y) >= 1 && std::max(set.size.x, set.size.y) <= largestTextureSide &&
           all_of(set.tiles, isUdim);
}

bool isSound(const PhotoSet& set) {
    return all_of(set.photos, [](const Photo& photo) { return photo.camera.lens != nullptr; });
}

bool isSound(const CanvasImages& images, const Document& document) {
    return all_of(images, [&](const auto& entry) {
        return entry.first.set >= 0 && entry.first.set < std::ssize(document.sets) && isUdim(entry.first.udim);
    });
}

/// Its id leaves room for those of new layers, and it is of one kind.
bool isSound(const Layer& layer) {
    const std::array kinds{layer.photos.has_value(), layer.fill != nullptr, layer.adjustment != nullptr, layer.isGroup};
    return layer.id <= std::numeric_limits<LayerId>::max() / 2 && std::ranges::count(kinds, true) <= 1 &&
           (!layer.photos || isSound(*layer.photos));
}

/// From the top down, each layer lies in the last group that is still open, or in one around that.
bool groupsNest(const std::vector<Layer>& layers) {
    std::vector<LayerId> open{0};
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        while (!open.empty() && open.back() != layer->group)
            open.pop_back();
        if (open.empty() || open.size() > deepestGroups + 1)
            return false;
        if (layer->isGroup)
            open.push_back(layer->id);
    }
    return true;
}

} // namespace

bool isSound(const Model& model) {
    const Mesh& mesh = model.mesh;
    size_t covered = 0;
    for (const Part& part : mesh.parts) {
        if (part.firstTriangle != covered || part.material >= model.materials.size())
            return false;
        covered += part.triangleCount;
    }
    const auto isOptional = [](const auto& values, size_t count) { return values.empty() || values.size() == count; };
    const auto isInRange = [&](uvec3 triangle) {
        return std::max({triangle.x, triangle.y, triangle.z}) < mesh.positions.size();
    };
    return covered > 0 && covered == mesh.triangles.size() && mesh.uvs.size() == 3 * covered &&
           all_of(mesh.uvSets, [&](const UvSet& set) { return set.uvs.size() == 3 * covered && areFinite(set.uvs); }) &&
           isOptional(mesh.normals, 3 * covered) && isOptional(mesh.innerEdges, covered) &&
           isOptional(mesh.colours, mesh.positions.size()) && all_of(mesh.triangles, isInRange) &&
           areFinite(mesh.positions) && areFinite(mesh.uvs);
}

void checkSoundness(const Document& document) {
    std::set<LayerId> ids{0};
    const auto isSoundLayer = [&](const Layer& layer) {
        return ids.insert(layer.id).second && isSound(layer.pixels, document) && isSound(layer.mask, document) &&
               isSound(layer);
    };
    std::set<uint32_t> shapeIds{0};
    const auto hasOwnId = [&](const SharedShape& shape) { return shape && shapeIds.insert(shape->id).second; };
    if (!document.model || !isSound(*document.model) || document.sets.size() != document.model->materials.size() ||
        document.parts.size() != document.model->mesh.parts.size() ||
        !all_of(document.sets, [](const TextureSet& set) { return isSound(set); }) ||
        !all_of(document.layers, isSoundLayer) || !groupsNest(document.layers) ||
        (document.selection && !isSound(document.selection->coverage, document)) ||
        (document.hiddenFaces && document.hiddenFaces->size() != document.model->mesh.triangles.size()) ||
        !all_of(document.shapes, hasOwnId))
        throw Error(translate("Project", "is damaged: its model, texture sets and layers do not fit together"));
}

} // namespace spolvero::project
