#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"
#include "io/files.h"

namespace spolvero {

/// The files of the UDIM sequence to which this one belongs, by tile: "skin.1001.png", "skin_1001.png" or
/// "skin_u1_v1.png". Empty when its name has no tile.
std::map<int, Path> findTileFiles(const Path& anyTile);
/// The file's name without its extension and its tile.
std::string nameWithoutTile(const Path& file);

/// Colour follows the file's profile. Data comes as it is stored. Throws Error.
Image readChannelImage(const Path& file, Channel channel);
/// Between DirectX normals, whose green points down, and ours.
void flipGreen(Image& normals);

struct ImageImport {
    Path file;
    std::vector<int> sets;
    Channel channel = Channel::BaseColour;
    bool asMask = false; ///< Light and opaque pixels show the layer. The channel is then ignored.
    bool directXNormals = false;
};

/// Stretches an image over each canvas of the chosen sets. A UDIM set takes each tile from the file's sequence, if it
/// has one. Those canvases of the layer are replaced, and the others stay. Throws Error and Cancelled.
Layer withImportedImage(const Document& document, Layer layer, const ImageImport& import, Notices& notices,
                        const Progress& progress = {});

} // namespace spolvero
