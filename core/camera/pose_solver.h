#pragma once

#include "base/error.h"
#include "camera/camera.h"
#include "camera/pair_layout.h"

namespace spolvero {

/// What may change besides the pose, given enough pairs and a lens with a formula.
struct LensFreedom {
    bool focalLength = true;
    bool distortion = true;
};

struct PairFit {
    double error = 0; ///< Pixels.
    bool isOutlier = false;
};

struct Alignment {
    Camera camera; ///< Its lens has no pins.
    std::vector<PairFit> pairs;
    double rmsError = 0; ///< Without the outliers.
    LensFreedom solved{false, false};
    Notices doubts;
};

/// Needs no starting pose, and only a rough focal length. Pairs that disagree with the rest are left out.
/// Throws Error, with advice, when the pairs cannot fix a camera.
Alignment solveAlignment(const SharedLens& lens, const std::vector<PointPair>& pairs, LensFreedom freedom = {});

/// A sentence for the user when errors are too large to come from clicking.
std::optional<std::string> disagreement(double rmsError, ivec2 photoSize);

} // namespace spolvero
