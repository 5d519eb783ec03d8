#pragma once

#include "document/channel.h"
#include "image/image.h"

#include <vector>

namespace spolvero {

/// What fills one of a texture's four components.
struct PackedValue {
    std::optional<Channel> channel;
    int component = 0;
    bool inverted = false;
    float constant = 0; ///< Without a channel.

    bool operator==(const PackedValue&) const = default;
};

struct PresetTexture {
    std::string name; ///< Stands for {map} in file names.
    std::array<PackedValue, 4> values{{{}, {}, {}, {.constant = 1}}};
    std::optional<SampleType> sampleType;
    bool always = false; ///< Otherwise it is written only where one of its channels is in use.

    /// Whether its red, green and blue are that channel as it is.
    bool shows(Channel channel) const;
    /// Whether its alpha is something other than coverage.
    bool packsAlpha() const;
    /// Each once.
    std::vector<Channel> channels() const;
};

/// Which textures an export writes, and how it packs the channels into them. See docs/export.md.
struct Preset {
    std::string title;
    std::string names; ///< See `ExportOptions::names`.
    bool heightInNormal = true;
    std::vector<PresetTexture> textures;
};

/// Throws Error, which gives only the cause.
Preset parsePreset(std::string_view json);

struct BuiltInPreset {
    const char* name;
    const char* json;
};

/// The default first.
const std::vector<BuiltInPreset>& builtInExportPresets();

/// By its name in any letter case; no name gives the default. Null when there is none such.
const BuiltInPreset* builtInPreset(const std::string& name);
/// Separated by commas.
std::string namesOfBuiltInPresets();

/// A built-in one, or else the file with this path. Throws Error.
Preset loadPreset(const std::string& nameOrPath);

} // namespace spolvero
