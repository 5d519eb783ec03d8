#include "camera/pair_layout.h"

#include "base/error.h"

#include <algorithm>

namespace spolvero {
namespace {

size_t countDistinct(const std::vector<dvec3>& points, double tolerance) {
    std::vector<dvec3> distinct;
    for (const dvec3& point : points)
        if (distinct.size() < pairsForPose &&
            std::ranges::all_of(distinct, [&](dvec3 other) { return glm::distance(point, other) > tolerance; }))
            distinct.push_back(point);
    return distinct.size();
}

} // namespace

dvec3 extentsOf(const std::vector<dvec3>& points) {
    std::vector<dvec3> rest = points;
    const dvec3 end = std::ranges::max(points, {}, [&](dvec3 point) { return glm::distance(point, points[0]); });
    for (dvec3& point : rest)
        point -= end;
    dvec3 extents(0);
    for (int axis = 0; axis < 3; ++axis) {
        const dvec3 furthest = std::ranges::max(rest, {}, [](dvec3 point) { return glm::length(point); });
        extents[axis] = glm::length(furthest);
        if (extents[axis] == 0)
            break;
        for (dvec3& point : rest)
            point -= furthest * (glm::dot(point, furthest) / glm::dot(furthest, furthest));
    }
    return extents;
}

void checkPairLayout(const std::vector<PointPair>& pairs, ivec2 photoSize) {
    if (pairs.size() < pairsForPose)
        throw Error(translate("Alignment", "Pairs so far: %1. Finding the camera takes four pairs.").arg(pairs.size()));
    std::vector<dvec3> onModel, onPhoto;
    for (const PointPair& pair : pairs) {
        onModel.push_back(pair.point);
        onPhoto.emplace_back(pair.pixel / glm::length(dvec2(photoSize)), 0);
    }
    const dvec3 model = extentsOf(onModel);
    const dvec3 photo = extentsOf(onPhoto);
    if (countDistinct(onModel, model.x / 500) < pairsForPose)
        throw Error(
            translate("Alignment", "Several pairs mark the same spot on the model. Mark four different spots."));
    if (photo.x < 0.01)
        throw Error(translate("Alignment", "The points are bunched together on the photo. Spread them out."));
    if (countDistinct(onPhoto, photo.x / 500) < pairsForPose)
        throw Error(
            translate("Alignment", "Several pairs mark the same spot on the photo. Mark four different spots."));
    if (model.y < 0.02 * model.x)
        throw Error(translate("Alignment", "The points lie along one line on the model, and the camera could be "
                                           "anywhere around it. Add a pair away from that line."));
    if (photo.y < 0.01 * photo.x)
        throw Error(
            translate("Alignment", "The points lie along one line on the photo. Add a pair away from that line."));
}

} // namespace spolvero
