#pragma once

#include "document/export_settings.h"
#include "io/export/file_names.h"
#include "io/export/preset.h"

namespace spolvero {

/// One image that an export writes.
struct PlannedTexture {
    Canvas canvas; ///< Of base colour.
    PresetTexture recipe;
    SampleType sampleType = SampleType::Byte;
    bool heightInNormal = false; ///< Only where height is in use.
    Path file;
};

/// The channels of a set for which textures are wanted.
using WantedChannels = std::function<std::vector<Channel>(int set)>;

/// Those of the preset's textures that hold a wanted channel, for each canvas. Throws Error.
std::vector<PlannedTexture> planTextures(const Document& document, const Preset& preset, const WantedChannels& wanted,
                                         const ExportOptions& options, const std::string& extension, FileNames& names);

ivec2 exportedSize(const Document& document, Canvas canvas, const ExportOptions& options);

/// Whether the channel may differ from the material's own, in one tile or in any.
bool isPainted(const Document& document, int set, Channel channel, std::optional<int> udim = {});

/// So that no work is spent on the others.
Document withOnlyTileOf(Document document, Canvas canvas);

} // namespace spolvero
