#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// Decodes a photo, shrunk to `longestSide` unless that is 0. Called on other threads. `readPhoto` is one.
using PhotoReader = std::function<Image(const PhotoFile& file, int longestSide)>;

struct BakeRecord;
using SharedBakeRecord = std::shared_ptr<const BakeRecord>;

struct PhotoBake {
    CanvasImages pixels;
    Notices notices;               ///< Why nothing landed, when nothing did.
    bool metOnlyBackFaces = false; ///< Flipping the parts, or making them two-sided, would help.
    double secondsWaitingForPhotos = 0;
    /// The document that the pixels are for, if parts that the photos reach had to get their first UVs. Its model and
    /// sets can replace the old ones, since all other pixels stay in place.
    std::optional<Document> unwrapped;
    SharedBakeRecord record; ///< Up to 200 MB, so keep only the latest.

    void applyTo(Document& document, LayerId layer) const;
};

/// Projects and blends the enabled photos. With the record of an earlier bake, only the pages that a change of marks,
/// switches or gains affects are baked again. Needs a current OpenGL context. Throws Error and Cancelled.
PhotoBake bakePhotos(const Document& document, const PhotoSet& photos, const PhotoReader& read,
                     const Progress& progress = {}, const SharedBakeRecord& earlier = {});

/// Bakes the visible photo layers whose pixels are out of date.
void bakeOutdatedLayers(Document& document, const PhotoReader& read, const Progress& progress = {});

} // namespace spolvero
