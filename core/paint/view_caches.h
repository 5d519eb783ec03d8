#pragma once

#include "paint/applicator.h"
#include "paint/symmetry.h"
#include "paint/view_cache.h"

namespace spolvero {

struct Brush;

/// The caches of one resting view, which last from stroke to stroke.
class ViewCaches {
public:
    /// It lasts until this or `allOf` is called with other rules.
    ViewCache& of(const PaintContext& context, const SurfaceRules& rules);
    /// One for each mirrored or turned camera of the brush's symmetry, and last the view's own. A tool that does the
    /// same at the same pixels of each is symmetrical. They follow the brush's rules and its `paintsThrough`, and last
    /// until this is called with a brush that differs in those. The UV view has only its own.
    std::vector<ViewCache*> allOf(const PaintContext& context, const Brush& brush);
    /// The view's own, under the rules that were last asked for.
    ViewCache& latest(const PaintContext& context) { return of(context, m_rules); }
    void clear();

private:
    struct Copy {
        Projector camera;
        std::unique_ptr<ViewCache> cache;
    };

    void aimCopies(const PaintContext& context, const Symmetry& symmetry);

    std::unique_ptr<ViewCache> m_cache;
    std::unique_ptr<ViewCache> m_throughCache;
    SurfaceRules m_rules;
    Symmetry m_symmetry;
    std::list<Copy> m_copies;
};

} // namespace spolvero
