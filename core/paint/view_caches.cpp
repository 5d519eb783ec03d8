#include "paint/view_caches.h"

#include "bake/scene_surface.h"

namespace spolvero {

ViewCache& ViewCaches::of(const PaintContext& context, const SurfaceRules& rules) {
    SceneSurface& surface = context.surface;
    if (!m_cache || m_cache->rules() != rules)
        m_cache = std::make_unique<ViewCache>(context.gpu, surface.mesh(), surface.maps(), surface.pages(),
                                              context.view, context.sectionPlane, rules);
    return *m_cache;
}

} // namespace spolvero
