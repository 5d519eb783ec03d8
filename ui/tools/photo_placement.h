#pragma once

#include "camera/camera.h"

#include <QTransform>

namespace spolvero {

enum class PlacedLens : uint8_t { Pinhole, Fisheye };

/// Where a photo lies over the view, in logical pixels from the view's centre.
struct PhotoPlacement {
    ivec2 photoSize{1};
    QPointF centre;
    double scale = 1;    ///< View pixels per photo pixel.
    double rotation = 0; ///< Radians, clockwise.
    PlacedLens lens = PlacedLens::Pinhole;

    QTransform viewFromPhoto() const;
    /// The camera that lays the photo where it is seen from `view`, whose focal length in logical pixels, or pixels
    /// per unit if it is orthographic, is `viewScale`. A fisheye is aimed at the photo's centre, and agrees there.
    Camera camera(const Camera& view, double viewScale) const;

    /// The angle across the photo's width, were it centred.
    double fieldOfView(double viewScale) const;
    void setFieldOfView(double angle, double viewScale);
};

} // namespace spolvero
