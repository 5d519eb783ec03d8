#pragma once

#include "camera/lens_description.h"

namespace spolvero {

/// What the pixels of an image that stands for a lens mean. ST-maps count from the bottom left, from 0 to 1.
enum class TableKind : uint8_t {
    Directions,     ///< Laid over the photo: the direction that each pixel sees.
    UndistortStMap, ///< Laid over an undistorted view: where each of its pixels lies in the photo.
    RedistortStMap, ///< Laid over the photo: where each of its pixels lies in an undistorted view.
};

struct TableMeaning {
    TableKind kind = TableKind::Directions;
    /// Across the width of an ST-map's undistorted view, which is centred and has the map's shape.
    double fieldOfView = 0;
};

/// The lens has the image's size. Throws Error.
LensDescription describeTable(const Image& image, const TableMeaning& meaning);

bool isLensTable(const SharedImage& table);
/// Interpolates a float table at a position from 0 to 1, and extrapolates for a cell beyond. Nothing beside a hole.
std::optional<dvec3> lookUp(const Image& table, dvec2 position);

} // namespace spolvero
