#pragma once

#include "document/document.h"
#include "rays/surface_spot.h"

#include <glm/mat2x2.hpp>
#include <glm/mat2x3.hpp>

namespace spolvero {

/// Where a patch of surface lies in a document's textures, as `IslandSampler` takes it.
struct TexturePlace {
    Canvas canvas;
    dvec2 uv; ///< Within its square.
    glm::dmat2 footprint;
};

/// Of the parallelogram with these sides around a spot. Nothing on a part without UVs.
std::optional<TexturePlace> texturePlaceOf(const Document& document, SurfaceSpot spot, const glm::mat2x3& sides);

} // namespace spolvero
