#pragma once

#include "paint/applicator.h"
#include "paint/view_cache.h"

namespace spolvero {

/// The caches of one resting view, which last from stroke to stroke.
class ViewCaches {
public:
    /// It lasts until this is called with other rules.
    ViewCache& of(const PaintContext& context, const SurfaceRules& rules);
    void clear() { m_cache.reset(); }

private:
    std::unique_ptr<ViewCache> m_cache;
};

} // namespace spolvero
