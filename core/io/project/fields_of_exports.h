#pragma once

#include "document/export_settings.h"
#include "io/project/field_list.h"

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<ExportSettings> = fieldList<ExportSettings>(
    Field{"path", &ExportSettings::path},
    Field{"options", &ExportSettings::options});

template <> inline constexpr auto fieldsOf<ExportOptions> = fieldList<ExportOptions>(
    Field{"padding", &ExportOptions::padding},
    Field{"sampleType", &ExportOptions::sampleType},
    Field{"textureSide", &ExportOptions::textureSide},
    Field{"preset", &ExportOptions::preset},
    Field{"names", &ExportOptions::names},
    Field{"tiles", &ExportOptions::tiles},
    Field{"uvLayout", &ExportOptions::uvLayout});

// clang-format on

} // namespace spolvero::project
