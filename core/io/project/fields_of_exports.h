#pragma once

#include "document/export_settings.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<ExportSettings> = fieldList<ExportSettings>(
    Field{"path", &ExportSettings::path});

// clang-format on

} // namespace spolvero::project
