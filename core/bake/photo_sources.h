#pragma once

#include "bake/photo_bake.h"

// Where a baked photo set took its colour from.
namespace spolvero {

/// The pixels of the bake before unseen surface was filled.
const CanvasImages& seenPixelsOf(const BakeRecord& record);

struct PhotoRank {
    uint32_t photo;
    float score; ///< 1 for the photo that gives the detail, 0 for one that is off or ruled out.
};

/// The photos that see a point on a triangle, best first; at most twelve. Empty too for a set of one photo.
std::vector<PhotoRank> photosSeeing(const BakeRecord& record, dvec3 point, uint32_t triangle);

/// A colour that tells a photo from those near it in the set.
vec3 colourOfPhoto(size_t photo);
/// The bake again, with each photo replaced by its colour. Reads no photo. Needs a current OpenGL context.
CanvasImages bakeSourceColours(const BakeRecord& record, const Progress& progress = {});

} // namespace spolvero
