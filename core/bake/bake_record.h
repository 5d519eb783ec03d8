#pragma once

#include "bake/texel_maps.h"
#include "blend/plan.h"

#include <set>

namespace spolvero {

/// What a bake of a photo set found out, from which the next works out what it must do again.
struct BakeRecord {
    Document scene; ///< Without its layers.
    PhotoSet set;
    std::shared_ptr<const Survey> survey; ///< Null for a lone photo, which needs no plan.
    BlendPlan plan;
    CanvasImages seenPixels;                ///< Before unseen surface is filled.
    std::vector<std::set<PageKey>> reached; ///< Per photo: the pages that it may have coloured.

    /// Whether the same photos land on the same texels, so that at most their blend differs.
    bool sharesSurveyWith(const Document& document, const PhotoSet& other) const;
    /// The pages on which a later record of the same survey differs.
    std::vector<PageKey> pagesChangedIn(const BakeRecord& later, const TexelMaps& maps) const;
};

} // namespace spolvero
