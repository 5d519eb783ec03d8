#pragma once

#include "render/preview_cover.h"

namespace spolvero {

/// What all views of a document share.
struct Workbench {
    Workbench() = default;
    /// With displays that have yet to be drawn.
    explicit Workbench(const Document& shown)
        : document(shown), surface(shown), compositor(gpu, surface, shown),
          displays(std::make_unique<DisplayTextures>(gpu, compositor, surface, shown)) {}

    Gpu gpu;
    Document document;
    SceneSurface surface;
    Compositor compositor{gpu, surface};
    std::unique_ptr<DisplayTextures> displays;
    std::unique_ptr<PreviewCover> previewCover;
};

} // namespace spolvero
