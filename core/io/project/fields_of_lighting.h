#pragma once

#include "document/lighting.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Lighting> = fieldList<Lighting>(
    Field{"exposure", &Lighting::exposure});

// clang-format on

} // namespace spolvero::project
