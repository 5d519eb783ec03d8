#pragma once

#include "base/progress.h"
#include "document/document.h"
#include "rays/occlusion_options.h"

/// Bakes of a document's own shape. They need no OpenGL, and throw Error and Cancelled.
namespace spolvero {

enum class CurvedPlaces : uint8_t { Edges, Cavities, Both };

struct CurvatureOptions {
    float radius = 0.01F; ///< A share of the model's diagonal.
    float contrast = 2;   ///< At 2 a right angle is about white.
    /// What is white. With both, flat surface is a middle grey and cavities are black.
    CurvedPlaces places = CurvedPlaces::Edges;
};

/// In the occlusion channel.
Layer occlusionLayer(const Document& document, const OcclusionOptions& options, const Progress& progress = {});
/// Divides the colour below it by the light that reached it, as far as its opacity says.
Layer unshadingLayer(const Document& document, const OcclusionOptions& options, const Progress& progress = {});

/// These give masks for `setBakedMask`.
CanvasImages occlusionMask(const Document& document, const OcclusionOptions& options, bool showsOpenPlaces,
                           const Progress& progress = {});
CanvasImages curvatureMask(const Document& document, const CurvatureOptions& options, const Progress& progress = {});
/// In place of the layer's painted mask. It can be painted further.
void setBakedMask(Layer& layer, CanvasImages mask);

} // namespace spolvero
