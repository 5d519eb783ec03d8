#pragma once

#include "document/selection.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Selection> = fieldList<Selection>(
    Field{"coverage", &Selection::coverage},
    Field{"inverted", &Selection::inverted},
    Field{"shown", &Selection::shown});

// clang-format on

} // namespace spolvero::project
