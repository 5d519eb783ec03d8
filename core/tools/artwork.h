#pragma once

#include "document/channel.h"
#include "image/image.h"

#include <glm/mat3x3.hpp>

namespace spolvero {

/// A picture to lay over the view: a decal, a stencil or a copy.
struct Artwork {
    static constexpr int largestSide = 8192;

    /// At least one, all of one size. They are premultiplied, so that filtering takes no colour from what is
    /// transparent.
    std::map<Channel, SharedImage> channels;
    /// Its pixels for each one of detail.
    float oversampling = 1;

    /// From base colour with straight alpha. A larger image than `largestSide` is shrunk.
    static Artwork of(Image image);

    /// Gives the shape in channels that it has no image for.
    const SharedImage& main() const { return channels.begin()->second; }
    ivec2 size() const { return main()->size(); }
};

/// Where artwork lies in a view, in pixels.
struct ArtworkPlace {
    dvec2 centre{0};
    dvec2 size{1};    ///< A negative side mirrors it.
    double angle = 0; ///< Clockwise.

    static ArtworkPlace filling(const Box2& area) { return {area.centre(), area.size()}; }

    /// Shares run from 0 to 1, from the artwork's top left corner.
    glm::dmat3 viewFromShare() const;
    dvec2 pointAt(dvec2 share) const { return viewFromShare() * dvec3(share, 1); }
    dvec2 shareAt(dvec2 point) const;
    Box2 bounds() const;
    ArtworkPlace scaled(double factor) const { return {centre * factor, size * factor, angle}; }
};

enum class ArtworkUse : uint8_t {
    Colours,    ///< Its own, in the channels that it has. Its alpha lets the brush's values into the others.
    Brightness, ///< Lets the brush's values through where it is bright.
    Darkness,
};

} // namespace spolvero
