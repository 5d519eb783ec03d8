#pragma once

#include "document/shape.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Shape> = fieldList<Shape>(
    Field{"id", &Shape::id},
    Field{"name", &Shape::name});

// clang-format on

} // namespace spolvero::project
