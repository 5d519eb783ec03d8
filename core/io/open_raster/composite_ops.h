#pragma once

#include "document/layer.h"

namespace spolvero::open_raster {

/// In the order of `BlendMode`. Krita's names stand for the modes that the standard lacks.
inline constexpr std::array compositeOps{
    "svg:src-over",       "svg:darken",        "svg:multiply",         "svg:color-burn",
    "krita:linear_burn",  "svg:lighten",       "svg:screen",           "svg:color-dodge",
    "svg:plus",           "svg:overlay",       "svg:soft-light",       "svg:hard-light",
    "krita:linear light", "svg:difference",    "krita:exclusion",      "krita:subtract",
    "krita:divide",       "svg:hue",           "svg:saturation",       "svg:color",
    "svg:luminosity",     "krita:grain_merge", "krita:combine_normal", "svg:src-over"};
static_assert(compositeOps.size() == static_cast<size_t>(BlendMode::PassThrough) + 1);

/// Other names that programs write for the same modes.
inline constexpr std::array<std::pair<const char*, BlendMode>, 3> otherCompositeOps{
    {{"svg:add", BlendMode::Add}, {"krita:linear_dodge", BlendMode::Add}, {"svg:exclusion", BlendMode::Exclusion}}};

} // namespace spolvero::open_raster
