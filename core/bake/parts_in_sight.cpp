#include "bake/parts_in_sight.h"

#include "bake/projector.h"
#include "document/unwrapping.h"

#include <algorithm>
#include <set>

namespace spolvero {
namespace {

constexpr int pictureSide = 1536;

std::optional<dvec2> lensPixelOf(const Frustum& frustum, size_t face, dvec2 facePixel) {
    const ProjectorFaces& faces = frustum.faces();
    const Lens& lens = *frustum.camera().lens;
    const dvec3 way = dvec3(faces.corner + facePixel / faces.scale, 1) * faces.faceFromCamera[face];
    if (std::acos(glm::normalize(way).z) > frustum.thetaLimit())
        return std::nullopt;
    const dvec2 pixel = lens.project(way);
    return glm::clamp(pixel, dvec2(0), dvec2(lens.size())) == pixel ? std::optional(pixel) : std::nullopt;
}

} // namespace

std::vector<size_t> partsToUnwrapFor(const Document& document, const std::vector<Camera>& cameras,
                                     const std::function<bool(dvec2)>& paints, const Progress& progress) {
    std::vector<size_t> bare = partsWithoutUvs(document);
    if (bare.empty() || bare.size() == document.parts.size())
        return bare;
    std::set<size_t> unseen(bare.begin(), bare.end());
    Gpu gpu;
    const GpuMesh mesh(document);
    Projector projector;
    for (size_t i = 0; i < cameras.size() && !unseen.empty(); ++i) {
        progress.report(static_cast<double>(i) / static_cast<double>(cameras.size()));
        const Frustum frustum(cameras[i], std::numbers::pi, pictureSide);
        projector.aim(gpu, mesh, frustum);
        const size_t width = frustum.faces().size.x;
        for (size_t face = 0; face < frustum.faces().faceFromCamera.size(); ++face) {
            const std::vector<uint32_t> ids = projector.readIds(face);
            for (size_t at = 0; at < ids.size(); ++at) {
                const auto part = ids[at] ? unseen.find(document.model->mesh.partOf(ids[at] - 1)) : unseen.end();
                if (part == unseen.end())
                    continue;
                if (const auto pixel = lensPixelOf(frustum, face, dvec2(at % width, at / width) + 0.5);
                    pixel && paints(*pixel))
                    unseen.erase(part);
            }
        }
    }
    std::erase_if(bare, [&](size_t part) { return unseen.contains(part); });
    return bare;
}

std::vector<size_t> partsToUnwrapFor(const Document& document, const PhotoSet& set, const Progress& progress) {
    std::vector<Camera> cameras;
    for (const Photo& photo : set.photos) {
        if (photo.enabled && photo.camera.lens->isUsable())
            cameras.push_back(photo.camera);
    }
    return partsToUnwrapFor(document, cameras, [](dvec2) { return true; }, progress);
}

} // namespace spolvero
