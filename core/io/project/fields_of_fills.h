#pragma once

#include "document/fill.h"
#include "io/project/fields_of_transforms.h"

#include <array>

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Fill> = fieldList<Fill>(
    Field{"channels", &Fill::channels},
    Field{"mapping", &Fill::mapping},
    Field{"pattern", &Fill::pattern},
    Field{"patternValues", &Fill::patternValues});

template <> inline constexpr auto fieldsOf<FillChannel> = fieldList<FillChannel>(
    Field{"value", &FillChannel::value},
    Field{"image", &FillChannel::image});

template <> inline constexpr auto fieldsOf<MaskGenerator> = fieldList<MaskGenerator>(
    Field{"pattern", &MaskGenerator::pattern},
    Field{"mapping", &MaskGenerator::mapping},
    Field{"patternInverted", &MaskGenerator::patternInverted},
    Field{"shape", &MaskGenerator::shape},
    Field{"softness", &MaskGenerator::softness},
    Field{"outside", &MaskGenerator::outside});

template <> inline constexpr auto fieldsOf<PatternMapping> = fieldList<PatternMapping>(
    Field{"kind", &PatternMapping::kind},
    Field{"tiling", &PatternMapping::tiling},
    Field{"repeats", &PatternMapping::repeats},
    Field{"offset", &PatternMapping::offset},
    Field{"turn", &PatternMapping::turn},
    Field{"transform", &PatternMapping::transform},
    Field{"blend", &PatternMapping::blend});

template <> inline constexpr auto fieldsOf<Pattern> = fieldList<Pattern>(
    Field{"image", &Pattern::image},
    Field{"source", &Pattern::source},
    Field{"width", &Pattern::width},
    Field{"joint", &Pattern::joint},
    Field{"softness", &Pattern::softness},
    Field{"octaves", &Pattern::octaves},
    Field{"roughness", &Pattern::roughness},
    Field{"seed", &Pattern::seed},
    Field{"balance", &Pattern::balance},
    Field{"contrast", &Pattern::contrast},
    Field{"function", &Pattern::function});

template <> inline constexpr auto namesOf<MappingKind> = std::array{
    "uv", "planar", "triplanar", "cylindrical", "spherical", "solid"};
template <> inline constexpr auto namesOf<Tiling> = std::array{
    "repeat", "mirror", "clip"};
template <> inline constexpr auto namesOf<PatternSource> = std::array{
    "image", "checker", "stripes", "bricks", "linearGradient", "radialGradient", "fractalNoise", "cellularNoise",
    "function"};
// clang-format on

} // namespace spolvero::project
