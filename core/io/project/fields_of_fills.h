#pragma once

#include "document/fill.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Fill> = fieldList<Fill>(
    Field{"channels", &Fill::channels},
    Field{"repeats", &Fill::repeats});

template <> inline constexpr auto fieldsOf<FillChannel> = fieldList<FillChannel>(
    Field{"value", &FillChannel::value},
    Field{"image", &FillChannel::image});

template <> inline constexpr auto fieldsOf<MaskGenerator> = fieldList<MaskGenerator>(
    Field{"image", &MaskGenerator::image});

// clang-format on

} // namespace spolvero::project
