#pragma once

#include "image/image.h"

#include <optional>
#include <string>
#include <vector>

namespace spolvero {

struct ExportOptions {
    std::optional<int> padding;           ///< Texels of dilation. Default: the whole gutter.
    std::optional<SampleType> sampleType; ///< Default: the preset's, or that of the mesh's own texture, or 8 bits.
    std::optional<int> textureSide;       ///< Resamples the finished textures. Default: each set's own size.
    std::string preset;                   ///< A built-in one's name, or a file's path. Default: a file per channel.
    std::string names;                    ///< A pattern of {name}, {set}, {map} and {udim}. Default: the preset's.
    std::vector<int> tiles;               ///< UDIM numbers. Default: all.
    bool uvLayout = false;                ///< Draws the UVs in place of the textures.

    bool operator==(const ExportOptions&) const = default;
};

/// How the project was last exported.
struct ExportSettings {
    std::string path;
    ExportOptions options;
};

} // namespace spolvero
