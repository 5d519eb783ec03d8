#pragma once

#include "document/transform.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Transform> = fieldList<Transform>(
    Field{"position", &Transform::position},
    Field{"angles", &Transform::angles},
    Field{"scale", &Transform::scale});
// clang-format on

} // namespace spolvero::project
