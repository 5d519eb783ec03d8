#pragma once

#include "ui/support/window_driver.h"

namespace spolvero::test {

// The wall is the square from -1 to 1 in x and y, at z = 0. It faces +z, and its texture covers it once.

inline constexpr QColor wallGrey(128, 128, 128);
inline constexpr QColor pureRed(255, 0, 0);
inline constexpr QColor pureGreen(0, 255, 0);
inline constexpr QColor pureBlue(0, 0, 255);
inline constexpr QColor photoBrown(120, 80, 40);

/// Writes wall.obj with wall.mtl and wall.png, 256 texels a side.
Path writeWall(const ScratchFolder& folder, bool facesAway = false);
/// Opens the wall and looks at it from the front, without lighting.
void openWall(WindowDriver& driver, bool facesAway = false);
/// The texel of an exported texture that lies at x, y on the wall.
QColor onWall(const Image& texture, double x, double y);

/// A square photo in quarters: red and green above, blue and brown below.
Path writeQuarteredPhoto(const Path& path);
/// A COLMAP folder with two cameras two units before the wall, at x = -0.5 and 0.5, and their photos in "images"
/// beside it. Each photo is quartered and covers a square of side 0.8; the second has barrel distortion.
Path writeWallCameras(const ScratchFolder& folder);

/// A hard brush, 40 pixels wide.
void chooseHardBrush(WindowDriver& driver, const QColor& colour);

} // namespace spolvero::test
