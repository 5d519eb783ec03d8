#pragma once

#include "bake/photo_bake.h"

namespace spolvero::test {

/// A rectangle that faces along right x up, which are its half extents.
struct Panel {
    dvec3 centre{0};
    dvec3 right{1, 0, 0};
    dvec3 up{0, 1, 0};
    int quads = 1;
};

/// A texel that lies well inside a panel.
struct PanelTexel {
    size_t panel;
    ivec2 texel;
    dvec3 point;
};

using ColourField = std::function<vec4(dvec3 point)>;

/// Panels, each a part with a UV island of its own in one texture, about which every question has an exact answer.
class PanelScene {
public:
    PanelScene(std::vector<Panel> panels, int textureSide);
    /// The six walls of a cube around the origin, facing in or out.
    static std::vector<Panel> cube(double half, bool facingIn);

    Document document;

    std::vector<PanelTexel> texels() const;
    /// The first point of a panel that a ray meets.
    std::optional<dvec3> cast(dvec3 origin, dvec3 direction) const;
    bool sees(const Camera& camera, dvec3 point) const;
    /// Green where there is no panel.
    Image photograph(const Camera& camera, const ColourField& field) const;

private:
    std::vector<Panel> m_panels;
    int m_cellsPerSide;
};

/// Photos that live in memory.
class Album {
public:
    PhotoSet set;

    Photo& add(const Camera& camera, Image image);
    PhotoBake bake(const Document& document, const SharedBakeRecord& earlier = {}) const;
    Image read(const PhotoFile& file, int longestSide) const;

private:
    std::vector<Image> m_images;
};

Camera pinholeAt(dvec3 position, dvec3 target, ivec2 size, double focalLength);
/// From a function of a pixel's centre.
Image drawn(ivec2 size, const std::function<vec4(dvec2 pixel)>& colourAt);
/// A smooth, opaque colour for every point of space, never near black or pure green.
vec4 waves(dvec3 point);
/// Premultiplied, on the first canvas.
vec4 texelOf(const CanvasImages& images, ivec2 texel);
/// The largest difference of any channel.
float difference(vec4 a, vec4 b);

} // namespace spolvero::test
