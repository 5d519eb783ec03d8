#pragma once

#include "base/progress.h"
#include "document/layer_edits.h"
#include "io/files.h"

namespace spolvero {

/// The file is a project with a stand-in for its model.
constexpr std::string_view materialExtension = ".spolvero-material";

/// Saves a layer with all that it holds. Photo layers become paint. Throws Error and Cancelled.
void writeMaterial(const Document& document, LayerId layer, const Path& path, const Progress& progress = {});

/// A material's layers, fitted to a document's textures and to the size of its model.
struct FittedMaterial {
    std::vector<Layer> layers;
    std::vector<std::shared_ptr<const Shape>> shapes; ///< Those that its masks use.

    /// Returns the outermost layer. Throws Error.
    LayerId addTo(Document& document, LayerPlace place) const;
};

/// Each texture set takes the paint and masks of the material's set of the same name or, without one, of the set that
/// has the most. Throws Error and Cancelled.
FittedMaterial readMaterial(const Path& path, const Document& target, const Progress& progress = {});

} // namespace spolvero
