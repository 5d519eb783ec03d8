#pragma once

#include "tools/artwork.h"
#include "tools/faces.h"

namespace spolvero {

struct Brush;
struct PageKey;
struct PagePart;
struct PaintContext;

/// Binds the page on which a part's coverage is to be drawn.
using BindCoverage = std::function<void(const PageKey&, const PagePart&)>;
/// Some of the surface, to fill or to select. It raises red to the share that it covers.
/// No region takes in what is hidden.
using SurfaceRegion = std::function<void(const PaintContext&, const BindCoverage&)>;

SurfaceRegion regionOfFaces(FaceFlags faces);
/// All of the surface, or as much as holds the document's selection.
SurfaceRegion regionAroundSelection();
/// Where the base colour of all layers differs from `colour` by at most `tolerance` in each component.
SurfaceRegion regionOfColour(vec3 colour, float tolerance);
/// What a brush could reach in and around an area of the view.
SurfaceRegion regionInView(const Brush& brush, const Box2& area);
/// The same within a shape, given by the alpha of a picture with smoothed edges.
SurfaceRegion regionInShape(const Brush& brush, SharedImage shape, const ArtworkPlace& place);

/// Reaches all that is in sight in full, at any angle and from either side; with `through`, what lies behind as well.
Brush unfadingBrush(bool through = false);
/// The triangles that the view shows along a line.
std::vector<uint32_t> trianglesAlong(const PaintContext& context, vec2 from, vec2 to);

} // namespace spolvero
