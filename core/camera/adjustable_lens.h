#pragma once

#include "camera/lens_description.h"

namespace spolvero {

struct LensAdjustment {
    double logZoom = 0; ///< The focal length grows by e to this power.
    double radial = 0;  ///< Added to the first radial coefficient.
};

/// A lens that a solver can vary without building it again. It has no pins.
class AdjustableLens {
public:
    explicit AdjustableLens(const SharedLens& lens);

    bool canZoom() const;
    bool canDistort() const;
    const Lens& unadjusted() const { return *m_lens; }

    void adjust(LensAdjustment adjustment);
    /// From `pixel` to where a point in camera space lands. Past the theta limit, it grows with the angle.
    dvec2 miss(dvec3 point, dvec2 pixel) const;
    /// Leaves out the change of distortion.
    std::optional<dvec3> roughRay(dvec2 pixel) const;
    SharedLens build() const;

private:
    SharedLens m_lens;
    double m_statedMaxTheta;
    LensDescription m_adjusted;
    double m_zoom = 1;
};

} // namespace spolvero
