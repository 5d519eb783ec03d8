#pragma once

#include "document/channel.h"
#include "document/transform.h"
#include "image/image.h"

namespace spolvero {

/// Planar projects along the transform's z. Cylindrical and spherical wind around its y.
enum class MappingKind : uint8_t { Uv, Planar, Triplanar, Cylindrical, Spherical, Solid };

/// About how many times wider than high a mapping is.
constexpr float widthsAround(MappingKind kind) {
    return kind == MappingKind::Cylindrical ? 3 : kind == MappingKind::Spherical ? 2 : 1;
}

/// Clip keeps one copy under UVs, and otherwise what lies in the transform's box.
enum class Tiling : uint8_t { Repeat, Mirror, Clip };

/// Where a surface point falls in a pattern or an image.
struct PatternMapping {
    MappingKind kind = MappingKind::Uv;
    Tiling tiling = Tiling::Repeat;
    vec2 repeats{1};     ///< In a UV square, across the transform's box, or around it.
    vec2 offset{0};      ///< In repeats.
    float turn = 0;      ///< Radians, anticlockwise.
    Transform transform; ///< In mesh space.
    float blend = 0.3F;  ///< Between the three sides of a triplanar mapping, from 0 to 1.

    bool operator==(const PatternMapping&) const = default;
};

enum class PatternSource : uint8_t {
    Image,
    Checker,
    Stripes,
    Bricks,
    LinearGradient,
    RadialGradient,
    FractalNoise,
    CellularNoise,
    Function,
};

/// A share from 0 to 1 for every place.
struct Pattern {
    SharedImage image; ///< Without one, that source gives 1.
    PatternSource source = PatternSource::Image;
    float width = 0.5F;     ///< Of a stripe, as a share of a repeat.
    float joint = 0.12F;    ///< Between bricks, as a share of a row.
    float softness = 0;     ///< Of the edges of tiles, stripes and bricks.
    int octaves = 4;        ///< Of fractal noise.
    float roughness = 0.5F; ///< The strength of each octave against the one before.
    int seed = 0;
    float balance = 0;    ///< From -1 to 1: moves all shares down or up.
    float contrast = 0;   ///< From 0 to 1.
    std::string function; ///< GLSL that defines `vec4 pattern(vec2 uv, vec3 point)`.

    bool isNoise() const { return source == PatternSource::FractalNoise || source == PatternSource::CellularNoise; }
    /// Whether balance and contrast apply.
    bool hasShades() const {
        return source == PatternSource::Image ||
               (source >= PatternSource::LinearGradient && source != PatternSource::Function);
    }
    bool isBlank() const { return source == PatternSource::Image && !image; }
    bool operator==(const Pattern&) const = default;
};

constexpr int mostOctaves = 8;

struct FillChannel {
    vec3 value{1};     ///< Used where there is no image.
    SharedImage image; ///< Its alpha is the fill's.

    bool operator==(const FillChannel&) const = default;
};

/// What a fill layer lays over all of the surface.
struct Fill {
    std::map<Channel, FillChannel> channels;
    PatternMapping mapping; ///< Of the images and the pattern.
    Pattern pattern;
    /// The pattern drives these channels from their own value, at 0, to this one. An image comes first.
    ChannelValues patternValues;

    bool operator==(const Fill&) const = default;
};

/// The part of a mask that is computed rather than painted: the pattern's share times the shape's.
struct MaskGenerator {
    Pattern pattern;
    PatternMapping mapping;
    bool patternInverted = false;
    uint32_t shape = 0;   ///< The id of one inside which the layer shows, or 0.
    float softness = 0;   ///< How far the mask fades to each side of the shape's surface, in its object space.
    bool outside = false; ///< The layer shows outside the shape instead.

    bool operator==(const MaskGenerator&) const = default;
};

} // namespace spolvero
