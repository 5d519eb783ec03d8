#pragma once

#include "image/image.h"

namespace spolvero::sample {

/// The vase's ornament, in the layout of its UVs.
Image paintGlaze();

} // namespace spolvero::sample
