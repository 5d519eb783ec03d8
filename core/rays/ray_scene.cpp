#include "rays/ray_scene.h"

#include "base/error.h"

#include <algorithm>
#include <atomic>
#include <embree3/rtcore.h>

namespace spolvero {
namespace {

void throwIfFailed(RTCDevice device) {
    const RTCError error = rtcGetDeviceError(device);
    if (error == RTC_ERROR_OUT_OF_MEMORY)
        throw std::bad_alloc();
    if (error != RTC_ERROR_NONE)
        throw Error(translate("Engine", "The ray tracer could not take the model (Embree error %1).")
                        .arg(static_cast<int>(error)));
}

/// Exceptions must not pass through the library.
struct BuildWatch {
    const Progress& progress;
    std::atomic<bool> cancelled = false;

    static bool report(void* self, double share) {
        auto& watch = *static_cast<BuildWatch*>(self);
        try {
            watch.progress.report(std::min(share, 1.0));
        } catch (const Cancelled&) {
            watch.cancelled = true;
        }
        return !watch.cancelled;
    }
};

/// On a triangle whose corners are given relative to the point.
vec3 weightsOfNearest(const std::array<vec3, 3>& corners) {
    const dvec3 first = corners[0];
    const dvec3 toSecond = dvec3(corners[1]) - first;
    const dvec3 toThird = dvec3(corners[2]) - first;
    const dvec3 normal = glm::cross(toSecond, toThird);
    const dvec2 far =
        dvec2(glm::dot(glm::cross(toThird, first), normal), glm::dot(glm::cross(first, toSecond), normal)) /
        glm::dot(normal, normal);
    if (far.x >= 0 && far.y >= 0 && far.x + far.y <= 1)
        return {1 - far.x - far.y, far.x, far.y};
    vec3 weights(1, 0, 0);
    float least = glm::dot(corners[0], corners[0]);
    for (int k = 0; k < 3; ++k) {
        const vec3 edge = corners[(k + 1) % 3] - corners[k];
        const float along = glm::clamp(-glm::dot(corners[k], edge) / glm::dot(edge, edge), 0.0F, 1.0F);
        if (const vec3 gap = corners[k] + along * edge; glm::dot(gap, gap) < least) {
            least = glm::dot(gap, gap);
            weights = vec3(0);
            weights[k] = 1 - along;
            weights[(k + 1) % 3] = along;
        }
    }
    return weights;
}

struct NearestSearch {
    const Mesh& mesh;
    const RayScene::Filter& filter;
    vec3 point;
    RayHit best;

    bool consider(uint32_t triangle) {
        const std::array corners{mesh.corner(triangle, 0) - point, mesh.corner(triangle, 1) - point,
                                 mesh.corner(triangle, 2) - point};
        const vec3 toBox = glm::clamp(vec3(0), glm::min(corners[0], glm::min(corners[1], corners[2])),
                                      glm::max(corners[0], glm::max(corners[1], corners[2])));
        if (glm::dot(toBox, toBox) > best.distance * best.distance || (filter && !filter(triangle)))
            return false;
        const vec3 weights = weightsOfNearest(corners);
        const float distance = glm::length(corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z);
        if (!(distance < best.distance))
            return false;
        best = {{triangle, weights}, distance};
        return true;
    }

    static bool visit(RTCPointQueryFunctionArguments* arguments) {
        auto& search = *static_cast<NearestSearch*>(arguments->userPtr);
        const bool isNearer = search.consider(arguments->primID);
        arguments->query->radius = search.best.distance;
        return isNearer;
    }
};

} // namespace

struct RayScene::Handles {
    std::unique_ptr<RTCDeviceTy, decltype(&rtcReleaseDevice)> device{rtcNewDevice(nullptr), rtcReleaseDevice};
    std::unique_ptr<RTCSceneTy, decltype(&rtcReleaseScene)> scene{nullptr, rtcReleaseScene};
};

RayScene::RayScene(const Mesh& mesh, const Progress& progress) : m_mesh(mesh), m_handles(std::make_unique<Handles>()) {
    RTCDevice device = m_handles->device.get();
    throwIfFailed(device);
    m_handles->scene.reset(rtcNewScene(device));
    const std::unique_ptr<RTCGeometryTy, decltype(&rtcReleaseGeometry)> geometry(
        rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE), rtcReleaseGeometry);
    throwIfFailed(device);
    // Embree reads past the last position, so it gets a copy of them.
    auto* positions = static_cast<vec3*>(rtcSetNewGeometryBuffer(
        geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(vec3), mesh.positions.size()));
    throwIfFailed(device);
    std::ranges::copy(mesh.positions, positions);
    rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, mesh.triangles.data(), 0,
                               sizeof(uvec3), mesh.triangles.size());
    rtcCommitGeometry(geometry.get());

    RTCScene scene = m_handles->scene.get();
    BuildWatch watch{progress};
    rtcAttachGeometry(scene, geometry.get());
    // Otherwise rays slip between neighbouring triangles.
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneProgressMonitorFunction(scene, BuildWatch::report, &watch);
    rtcCommitScene(scene);
    if (watch.cancelled)
        throw Cancelled();
    throwIfFailed(device);
}

RayScene::~RayScene() = default;

std::optional<RayHit> RayScene::firstHit(vec3 origin, vec3 direction, float from, float to) const {
    RTCRayHit cast{.ray = {origin.x, origin.y, origin.z, from, direction.x, direction.y, direction.z, 0, to, ~0U},
                   .hit = {.geomID = RTC_INVALID_GEOMETRY_ID}};
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(m_handles->scene.get(), &context, &cast);
    if (cast.hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return RayHit{{cast.hit.primID, {1 - cast.hit.u - cast.hit.v, cast.hit.u, cast.hit.v}}, cast.ray.tfar};
}

uint32_t RayScene::blocked(const std::array<vec3, bundleSize>& origins, uint32_t wanted, vec3 direction,
                           float reach) const {
    alignas(64) std::array<int, bundleSize> valid;
    RTCRay8 rays;
    for (int i = 0; i < bundleSize; ++i) {
        valid[i] = -static_cast<int>(wanted >> i & 1);
        rays.org_x[i] = origins[i].x;
        rays.org_y[i] = origins[i].y;
        rays.org_z[i] = origins[i].z;
        rays.dir_x[i] = direction.x;
        rays.dir_y[i] = direction.y;
        rays.dir_z[i] = direction.z;
        rays.tnear[i] = rays.time[i] = 0;
        rays.tfar[i] = reach;
        rays.mask[i] = ~0U;
        rays.id[i] = rays.flags[i] = 0;
    }
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    context.flags = RTC_INTERSECT_CONTEXT_FLAG_COHERENT;
    rtcOccluded8(valid.data(), m_handles->scene.get(), &context, &rays);
    uint32_t met = 0;
    for (int i = 0; i < bundleSize; ++i)
        met |= static_cast<uint32_t>(rays.tfar[i] < 0) << i;
    // Embree ignores the mask on a processor without instructions of this width.
    return met & wanted;
}

std::optional<RayHit> RayScene::nearest(vec3 point, float reach, const Filter& filter, uint32_t guess) const {
    NearestSearch search{m_mesh, filter, point, {.distance = reach}};
    if (guess != SurfaceSpot::none)
        search.consider(guess);
    const float rounding = 4 * std::numeric_limits<float>::epsilon() * glm::length(point);
    if (!search.best.spot || search.best.distance > rounding) {
        RTCPointQuery query{point.x, point.y, point.z, 0, search.best.distance};
        RTCPointQueryContext context;
        rtcInitPointQueryContext(&context);
        rtcPointQuery(m_handles->scene.get(), &query, &context, NearestSearch::visit, &search);
    }
    return search.best.spot ? std::optional(search.best) : std::nullopt;
}

} // namespace spolvero
