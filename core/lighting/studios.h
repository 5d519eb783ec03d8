#pragma once

#include "document/lighting.h"

namespace spolvero {

/// As a panorama. Each lights the side of a white model that faces the front to about white.
Image studioPanorama(StudioKind kind);

} // namespace spolvero
