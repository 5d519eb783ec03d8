#pragma once

#include "camera/pose_solver.h"
#include "document/photo.h"

#include <QString>

namespace spolvero {

struct AlignmentChoices {
    SharedLens startLens; ///< Each solution starts from it, so that a wrong pair leaves no trace once it is mended.
    LensFreedom freedom;
    bool movesAll = false;
};

/// What the point pairs of a layer say, as seen from one of its photos.
struct PairSolution {
    std::vector<Camera> cameras; ///< Of every photo of the layer. Empty when the pairs fix none.
    std::vector<PairFit> pairs;
    QString report;
};

PairSolution solvePairs(const std::vector<Photo>& photos, size_t index, const AlignmentChoices& choices);

/// A calibrated lens is kept as it is. One that was placed by hand is centred and loses its distortion.
AlignmentChoices firstChoices(const std::vector<Photo>& photos, size_t index, bool startsFromExif);

} // namespace spolvero
