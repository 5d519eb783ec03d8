#pragma once

#include "bake/scene_surface.h"
#include "composite/contribution.h"

namespace spolvero {

/// The value of a fill that is the same everywhere in a channel that it has.
std::optional<vec3> plainValueOf(const Fill& fill, Channel channel);

/// Computes the pages of fills and mask generators. Calls change the bound framebuffer and program.
class GeneratedPages {
public:
    GeneratedPages(Gpu& gpu, SceneSurface& surface);
    ~GeneratedPages();

    /// Of the recipe's fill, premultiplied.
    std::shared_ptr<const Texture> fill(const Contribution::Recipe& recipe, const PageKey& key);
    /// Of the recipe's generator. Red shows the layer.
    std::shared_ptr<const Texture> mask(const Contribution::Recipe& recipe, const PageKey& key);
    /// For when the surface has changed.
    void clear();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace spolvero
