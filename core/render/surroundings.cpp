#include "render/surroundings.h"

#include "camera/cube_faces.h"
#include "camera/lens_description.h"
#include "document/shape.h"
#include "lighting/panorama.h"
#include "render/view_shading.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr int capturedWidth = 1024;

vec3 middleOf(const Document& document, SceneItem item) {
    if (item.isShape)
        return findShape(document.shapes, item.number)->transform.position;
    const Mesh& mesh = document.model->mesh;
    const Part& part = mesh.parts.at(item.number);
    Box3 bounds;
    for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
        for (int k = 0; k < 3; ++k)
            bounds.add(mesh.corner(triangle, k));
    }
    return bounds.centre();
}

bool isShownAmongOthers(const Document& document, SceneItem item) {
    const SharedShape shape = findShape(document.shapes, item.number);
    const bool isShown = item.isShape ? shape && shape->visible
                                      : item.number < document.parts.size() && !document.parts[item.number].hidden;
    return isShown && std::ranges::count(document.parts, false, &PartSettings::hidden) +
                              std::ranges::count(document.shapes, true, &Shape::visible) >
                          1;
}

/// The texture sets of the other visible parts.
std::set<int> setsAround(const Document& document, SceneItem item) {
    std::set<int> sets;
    for (uint32_t part = 0; part < document.parts.size(); ++part) {
        if (SceneItem{false, part} != item && !document.parts[part].hidden)
            sets.insert(static_cast<int>(document.model->mesh.parts[part].material));
    }
    return sets;
}

Lighting lightingAround(const Document& document, SceneItem item) {
    const Lighting all = lightingOf(document);
    Lighting around{.environment = all.environment,
                    .environmentStrength = all.environmentStrength,
                    .rotation = all.rotation,
                    .lights = all.lights,
                    .previews = all.previews};
    around.previews.erase(item);
    return around;
}

/// Of two documents with the same mesh.
bool showsAlikeAround(SceneItem item, const Document& before, const Document& after, const TexelMaps& maps) {
    if (before.uprightFromMesh != after.uprightFromMesh || before.heightRange != after.heightRange ||
        !shapesLookAlike(before, after) || lightingAround(before, item) != lightingAround(after, item))
        return false;
    if (before.layers == after.layers)
        return true;
    const std::set<int> sets = setsAround(after, item);
    return std::ranges::none_of(changedTiles(before, after, maps),
                                [&](const auto& change) { return sets.contains(change.first.canvas.set); });
}

/// Draws all but one item, from that item's middle.
class Capture {
public:
    Capture(Scenery& scenery, SceneItem item)
        : m_scenery(scenery),
          m_pose{levelFromMesh(scenery.bench().document), middleOf(scenery.bench().document, item)} {
        if (item.isShape) {
            m_ownShape = item.number;
            return;
        }
        Document others = scenery.bench().document;
        others.parts.at(item.number).hidden = true;
        m_others.emplace(others);
    }

    Camera panorama(int width) const { return {m_pose, makeLens(panoramaDescription({width, width / 2}))}; }
    std::array<Camera, 6> faces(int side) const { return cubeFaceCameras(m_pose, side); }

    /// In linear light. It lasts until the next call.
    const Target& draw(const Camera& camera) {
        Workbench& bench = m_scenery.bench();
        const GpuMesh& mesh = m_others ? *m_others : bench.surface.mesh();
        m_projector.aim(bench.gpu, mesh, Frustum(camera, std::numbers::pi),
                        {.seesHiddenParts = false, .sectionPlane = m_scenery.sectionPlane()});
        m_layers.resolveFront(bench.gpu, mesh, m_projector, 1);
        m_layers.resolveRest(m_scenery, mesh, m_ownShape);
        m_layers.castShadows(m_scenery);
        m_shading.shade({m_scenery, mesh, m_layers}, {vec2(0), camera.lens->size()});
        return m_shading.picture();
    }

private:
    Scenery& m_scenery;
    Pose m_pose;
    std::optional<uint32_t> m_ownShape;
    std::optional<GpuMesh> m_others;
    Projector m_projector;
    ViewLayers m_layers;
    ViewShading m_shading;
};

} // namespace

int Surroundings::update(Scenery& scenery) {
    const Document& document = scenery.bench().document;
    std::set<SceneItem> wanted;
    int count = 0;
    for (const auto& [item, preview] : scenery.previews()) {
        if (!preview.showsScene || !isShownAmongOthers(document, item) || wanted.size() == mostCaptures)
            continue;
        wanted.insert(item);
        const auto old = m_captured.find(item);
        if (old == m_captured.end() || old->second.sectionPlane != scenery.sectionPlane() ||
            !showsAlikeAround(item, old->second.document, document, scenery.bench().surface.maps())) {
            Capture capture(scenery, item);
            m_reflections.insert_or_assign(
                item, EnvironmentMap(scenery.bench().gpu, capture.draw(capture.panorama(capturedWidth))));
            ++count;
        }
        m_captured.insert_or_assign(item, Captured{document, scenery.sectionPlane()});
    }
    // While no preview shows, as under the brush, all are kept for when they come back.
    const auto isUnwanted = [&](const auto& entry) {
        return !scenery.previews().empty() && !wanted.contains(entry.first);
    };
    std::erase_if(m_reflections, isUnwanted);
    std::erase_if(m_captured, isUnwanted);
    return count;
}

std::vector<Image> picturesAround(const Document& document, SceneItem item, bool asFaces, int side,
                                  const Progress& progress) {
    Workbench bench(document);
    bench.displays->update(nullptr);
    bench.displays->updateLevels();
    Illumination illumination;
    Scenery scenery(bench, bench.surface, illumination);
    scenery.update({}, std::nullopt);
    Capture capture(scenery, item);
    const std::array<Camera, 6> faces = capture.faces(side);
    const std::vector<Camera> cameras =
        asFaces ? std::vector<Camera>(faces.begin(), faces.end()) : std::vector{capture.panorama(4 * side)};
    std::vector<Image> pictures;
    for (const Camera& camera : cameras) {
        progress.report(static_cast<double>(pictures.size()) / static_cast<double>(cameras.size()));
        Image picture(camera.lens->size(), SampleType::Float);
        capture.draw(camera).framebuffer.read({ivec2(0), picture.size()}, picture.row(0));
        pictures.push_back(encodedLight(std::move(picture)));
    }
    return pictures;
}

} // namespace spolvero
