#pragma once

#include "geometry/mesh.h"

namespace spolvero::sample {

/// The rings of the body, from the bottom up.
enum class Zone : uint8_t { Underside, FootRim, Foot, Knop, Bowl, Belly, Shoulder, Collar, Neck, Lip, Lid, Finial };

/// A closed strip of surface, which is a rectangle in the texture.
struct Strip {
    Box2 uvs;
    vec2 size; ///< On the vase: round it at its widest, and across it.
};

/// A lidded amphora with two handles. It stands on y = 0, about 1.2 high, and faces +z.
Mesh vaseMesh(int sides);

/// The front is a quarter of the way along.
Strip zoneStrip(Zone zone);
/// Runs along handle 0 or 1.
Strip handleStrip(int handle);

} // namespace spolvero::sample
