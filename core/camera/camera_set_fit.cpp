#include "camera/camera_set_fit.h"

#include "camera/adjustable_lens.h"
#include "camera/linear_algebra.h"
#include "camera/ray.h"
#include "camera/rotation.h"

#include <algorithm>

namespace spolvero {
namespace {

/// The scale about the anchor that the other cameras' pairs ask for: the median, so that a wrong pair does no harm.
std::optional<double> findScale(const std::vector<MarkedCamera>& cameras, const Similarity& unscaled) {
    std::vector<double> scales;
    for (const auto& [camera, pairs] : cameras) {
        const Pose pose = unscaled.apply(camera.pose);
        const dvec3 baseline = pose.position - unscaled.to;
        for (const PointPair& pair : pairs) {
            const auto ray = camera.lens->unproject(pair.pixel);
            if (!ray)
                continue;
            const dvec3 direction = *ray * pose.cameraFromWorld;
            const dvec3 across = glm::cross(baseline, direction);
            const double scale =
                glm::dot(glm::cross(pair.point - unscaled.to, direction), across) / glm::dot(across, across);
            if (glm::length(across) > 0.01 * glm::length(baseline) && scale > 0)
                scales.push_back(scale);
        }
    }
    if (scales.empty())
        return std::nullopt;
    std::ranges::sort(scales);
    return scales[scales.size() / 2];
}

bool rayMeets(const Box3& box, dvec3 origin, dvec3 direction) {
    const dvec3 toLow = (dvec3(box.low) - origin) / direction;
    const dvec3 toHigh = (dvec3(box.high) - origin) / direction;
    const dvec3 enter = glm::min(toLow, toHigh);
    const dvec3 leave = glm::max(toLow, toHigh);
    return std::max({enter.x, enter.y, enter.z, 0.0}) <= std::min({leave.x, leave.y, leave.z});
}

} // namespace

CameraSetFit fitCameraSet(const std::vector<MarkedCamera>& cameras) {
    const auto anchor =
        std::ranges::max_element(cameras, {}, [](const MarkedCamera& marked) { return marked.pairs.size(); });
    if (anchor == cameras.end() || anchor->pairs.size() < pairsForPose)
        throw Error(
            translate("Alignment", "Mark four pairs on one photo, then one or two on a photo taken from elsewhere."));
    const Alignment first = solveAlignment(anchor->camera.lens, anchor->pairs, {false, false});
    Similarity start{anchor->camera.pose.position, first.camera.pose.position,
                     glm::transpose(first.camera.pose.cameraFromWorld) * anchor->camera.pose.cameraFromWorld};
    const std::optional<double> scale = findScale(cameras, start);
    start.scale = scale.value_or(1);

    CameraSetFit fit;
    std::vector<std::pair<size_t, AdjustableLens>> marked;
    for (size_t i = 0; i < cameras.size(); ++i) {
        fit.pairs.push_back(&cameras[i] == &*anchor ? first.pairs : std::vector<PairFit>(cameras[i].pairs.size()));
        if (!cameras[i].pairs.empty())
            marked.emplace_back(i, cameras[i].camera.lens);
    }
    const double distance = glm::distance(start.to, anchor->pairs[0].point);
    std::vector<double> residuals;
    const Residuals measure = [&](const std::vector<double>& p, std::vector<double>& misses) {
        fit.similarity = {start.from, start.to + distance * dvec3(p[0], p[1], p[2]),
                          rotationAbout({p[3], p[4], p[5]}) * start.rotation, scale ? *scale * std::exp(p[6]) : 1};
        misses.clear();
        for (const auto& [i, lens] : marked) {
            const Pose pose = fit.similarity.apply(cameras[i].camera.pose);
            for (size_t k = 0; k < cameras[i].pairs.size(); ++k) {
                const dvec2 miss = lens.miss(pose.toCamera(cameras[i].pairs[k].point), cameras[i].pairs[k].pixel);
                fit.pairs[i][k].error = glm::length(miss);
                if (!fit.pairs[i][k].isOutlier)
                    misses.insert(misses.end(), {miss.x, miss.y});
            }
        }
    };
    std::vector<double> parameters(scale ? 7 : 6);
    const double cost = minimiseSquares(parameters, measure);
    measure(parameters, residuals);
    fit.rmsError = std::sqrt(2 * cost / residuals.size());

    const bool isPanorama = std::ranges::all_of(
        cameras, [&](const MarkedCamera& other) { return other.camera.pose.position == start.from; });
    if (!scale && !isPanorama)
        fit.doubts.push_back(
            translate("Alignment", "The scale is unchanged. To find it, mark a pair on a photo taken from elsewhere.")
                .str());
    if (const auto doubt = disagreement(fit.rmsError, anchor->camera.lens->size()))
        fit.doubts.push_back(*doubt);
    return fit;
}

bool looksAt(const Camera& camera, const Box3& bounds) {
    constexpr int steps = 24;
    for (int y = 0; y < steps; ++y) {
        for (int x = 0; x < steps; ++x) {
            const auto ray = rayThrough(camera, (dvec2(x, y) + 0.5) * dvec2(camera.lens->size()) / double{steps});
            if (ray && rayMeets(bounds, ray->origin, ray->direction))
                return true;
        }
    }
    return false;
}

std::optional<std::string> camerasMissMesh(const std::vector<Camera>& cameras, const Box3& bounds, dvec3 meshOrigin) {
    size_t looking = 0;
    for (const Camera& camera : cameras)
        if (looksAt(camera, bounds) && 4 * ++looking >= cameras.size())
            return std::nullopt;
    if (cameras.empty())
        return std::nullopt;
    if (looking > 0)
        return translate("Cameras", "Only %1 of the %2 cameras look at the model. Was it moved, turned or scaled after "
                                    "they were solved?")
            .arg(looking)
            .arg(cameras.size())
            .str();
    const double fromOrigin = glm::length(cameras[0].pose.position + meshOrigin);
    if (fromOrigin > 6.33e6 && fromOrigin < 6.40e6 && glm::length(cameras[0].pose.position) > 1e5)
        return translate("Cameras",
                         "The cameras miss the model: they are in Earth-centred coordinates, and the model is not.")
            .str();
    return translate("Cameras",
                     "The cameras miss the model. It may have been moved, turned or scaled after they were solved.")
        .str();
}

} // namespace spolvero
