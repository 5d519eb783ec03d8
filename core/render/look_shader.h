#pragma once

#include "render/view_layers.h"

namespace spolvero {

/// What previewed parts and shapes have around them, in place of the bare environment.
using Reflections = std::map<SceneItem, EnvironmentMap>;

/// One picture's way of shading. All that it refers to must outlive it.
struct ShadingPass {
    Scenery& scenery;
    const GpuMesh& mesh;
    const ViewLayers& layers;
    ViewStyle style;
    const Texture* overlay = nullptr; ///< Lies on the nearest surface.
    /// Null for a picture that is itself to be reflected: it holds linear light, and all of the environment.
    const Reflections* reflections = nullptr;
};

/// Puts in use the variant of view/shade.frag that has only what the look needs.
void useLookShader(const ShadingPass& pass, const ViewBuffers& layer, const Look& look);
/// Likewise view/background.frag.
void useBackgroundShader(const ShadingPass& pass);

} // namespace spolvero
