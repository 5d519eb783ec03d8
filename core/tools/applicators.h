#pragma once

#include "tools/regions.h"

namespace spolvero {

class Applicator;

// All of these take from the brush its channels, its opacity and its rules for which surfaces take paint.

/// Fills a region with the brush's values, or erases it, at any point.
std::shared_ptr<Applicator> fillApplicator(const Brush& brush, SurfaceRegion region);
/// Fills each group of faces that the stroke passes over.
std::shared_ptr<Applicator> faceFillApplicator(const Brush& brush, std::shared_ptr<const FaceGroups> groups);

struct GradientStyle {
    bool radial = false;
    std::optional<vec3> endColour; ///< Otherwise it fades out.
};

/// From the stroke's first point to its latest, without symmetry.
std::shared_ptr<Applicator> gradientApplicator(Brush brush, const GradientStyle& style);

/// At each point, lays the artwork afresh where `place` says.
std::shared_ptr<Applicator> decalApplicator(const Brush& brush, Artwork artwork, ArtworkUse use,
                                            std::function<ArtworkPlace()> place);
/// The brush, painting through artwork.
std::shared_ptr<Applicator> stencilApplicator(const Brush& brush, Artwork artwork, ArtworkUse use,
                                              const ArtworkPlace& place);

} // namespace spolvero
