#pragma once

#include "base/error.h"
#include "base/progress.h"
#include "document/document.h"
#include "rays/occlusion_options.h"

#include <set>

namespace spolvero {

/// Each becomes a layer. `Material` is opacity, roughness, metallic and emissive, as far as the source has them.
enum class TransferMap : uint8_t { Colour, VertexColour, Material, Normal, Height, Occlusion };

/// The maps' names on the command line.
inline constexpr std::array transferMapKeys{"colour", "vertex-colour", "material", "normal", "height", "occlusion"};

struct TransferOptions {
    std::set<TransferMap> maps;
    /// How far rays search on each side of the target, as a share of its diagonal. Default: measured.
    std::optional<float> distance;
    /// Rays follow the shading normals: details near hard edges stay upright, but the edges themselves may be missed.
    bool straightRays = false;
    OcclusionOptions occlusion;
};

struct Transfer {
    /// Bottom first. Height is hidden when there are normals too, since it would tilt them a second time.
    std::map<TransferMap, Layer> layers;
    /// Hidden. Red where nothing was found, and amber where the nearest point stands in for a ray that missed.
    Layer misses;
    double missedShare = 0; ///< Of the texels, red and amber together.
    float distance = 0;     ///< As used.
    float heightRange = 0;  ///< That the target needs to have for the heights.
    Notices notices;

    /// On top of the target's layers. The layer of misses comes last, if there are any.
    void addTo(Document& target) const;
};

/// Those that would hold something.
std::set<TransferMap> mapsOfferedBy(const Document& source);
/// Those, less vertex colours, which the colour shows anyway where there is no texture.
std::set<TransferMap> usualMapsOf(const Document& source);

/// Bakes the look and the shape of `source` onto the canvases of `target`. Needs a current OpenGL context if the source
/// has layers or a height map. Throws Error and Cancelled.
Transfer transfer(const Document& source, const Document& target, const TransferOptions& options,
                  const Progress& progress = {});

/// Whether a material or a layer has any height.
bool usesHeight(const Document& document);

} // namespace spolvero
