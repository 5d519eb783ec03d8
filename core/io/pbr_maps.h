#pragma once

#include "base/progress.h"
#include "document/fill.h"
#include "io/files.h"

#include <vector>

namespace spolvero {

/// Where a file holds a channel.
struct MapSource {
    Path file;
    int component = -1;    ///< Of a file that packs several channels: from red, 0, to alpha, 3.
    bool inverted = false; ///< Gloss for roughness, or DirectX for normals.

    bool operator==(const MapSource&) const = default;
};

/// The texture maps of one material.
struct MapSet {
    std::string name;
    std::map<Channel, MapSource> maps;
};

/// What a file's name says that it holds. No maps for a preview, or for a kind that has no channel here.
MapSet mapsInFile(const Path& file);
/// The materials in a folder and in its "textures" folder, sorted by name. Throws Error when there are none.
std::vector<MapSet> findMapSets(const Path& folder);
/// Throws Error and Cancelled.
Fill readMapSet(const MapSet& set, const Progress& progress = {});

} // namespace spolvero
