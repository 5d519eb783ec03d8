#include "paint/view_caches.h"

#include "bake/scene_surface.h"
#include "paint/brush.h"

namespace spolvero {
namespace {

ViewCache& fitted(std::unique_ptr<ViewCache>& cache, const PaintContext& context, const Projector& camera,
                  const SurfaceRules& rules, const ViewCache::Options& options) {
    SceneSurface& surface = context.surface;
    if (!cache || cache->rules() != rules || cache->seesThrough() != options.seesThrough)
        cache = std::make_unique<ViewCache>(context.gpu, surface.mesh(), surface.maps(), surface.packedPages(), camera,
                                            context.sectionPlane, rules, options);
    return *cache;
}

} // namespace

ViewCache& ViewCaches::of(const PaintContext& context, const SurfaceRules& rules) {
    m_rules = rules;
    return fitted(m_cache, context, context.view, rules, {});
}

std::vector<ViewCache*> ViewCaches::allOf(const PaintContext& context, const Brush& brush) {
    aimCopies(context, brush.symmetry.isOn() && !context.isUvView ? brush.symmetry : Symmetry());
    const SurfaceRules rules = SurfaceRules::of(brush);
    std::vector<ViewCache*> caches;
    for (Copy& copy : m_copies)
        caches.push_back(&fitted(copy.cache, context, copy.camera, rules,
                                 {brush.paintsThrough, &context.view.frustum(), megabytes(1024) / m_copies.size()}));
    caches.push_back(brush.paintsThrough ? &fitted(m_throughCache, context, context.view, rules, {.seesThrough = true})
                                         : &of(context, rules));
    return caches;
}

void ViewCaches::aimCopies(const PaintContext& context, const Symmetry& symmetry) {
    if (symmetry == m_symmetry)
        return;
    m_copies.clear();
    m_symmetry = {};
    const Camera& own = context.view.camera();
    const ivec2 size = own.lens->size();
    const int longestSide = std::max({size.x, size.y, Frustum::usualLongestSide});
    std::list<Copy> copies;
    for (const glm::dmat3& copy : symmetry.copies()) {
        const Frustum frustum({symmetry.moved(own.pose, copy), own.lens}, std::numbers::pi, longestSide);
        copies.emplace_back().camera.aim(context.gpu, context.surface.mesh(), frustum,
                                         {.seesHiddenParts = false, .sectionPlane = context.sectionPlane});
    }
    m_copies = std::move(copies);
    m_symmetry = symmetry;
}

void ViewCaches::clear() {
    m_cache.reset();
    m_throughCache.reset();
    m_copies.clear();
    m_symmetry = {};
}

} // namespace spolvero
