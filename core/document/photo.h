#pragma once

#include "base/bytes.h"
#include "camera/camera.h"
#include "camera/point_pair.h"
#include "image/image.h"

#include <numbers>
#include <vector>

namespace spolvero {

constexpr double degree = std::numbers::pi / 180;

enum class VisibilityTest : uint8_t { Hybrid, Depth, Id };

/// Surfaces fade from full strength to nothing between these angles of incidence, in radians.
struct AngleFade {
    double start = 75 * degree;
    double end = 85 * degree;

    bool operator==(const AngleFade&) const = default;
};

struct ProjectionSettings {
    double maxTheta = std::numbers::pi; ///< The lens's own limit applies too.
    double feather = 0;                 ///< The angle over which a photo fades out before its theta limit and frame.
    AngleFade angleFade;
    double shrink = 1; ///< Photo pixels left unused beside outlines, where a pixel mixes two surfaces.
    VisibilityTest visibility = VisibilityTest::Hybrid;
    bool cullBackFaces = true;

    bool operator==(const ProjectionSettings&) const = default;
};

struct PhotoFile {
    std::string path;    ///< Absolute.
    SharedBytes content; ///< Null for a linked photo, which is read from `path` when needed.
    /// Calibrated cameras refer to the stored pixels; a photo placed by hand is turned upright first.
    bool followsExifOrientation = false;
    /// An image of the photo's shape whose brightness becomes the photo's alpha. Empty without one.
    std::string maskPath;
    SharedBytes maskContent; ///< Null when linked.

    bool operator==(const PhotoFile&) const = default;
};

struct Photo {
    std::string name;
    PhotoFile file;
    Camera camera; ///< The lens has the photo's shape, but may have another resolution.
    bool enabled = true;
    double exposure = 0;            ///< Stops.
    vec3 whiteBalance{1};           ///< Gains in linear light.
    SharedImage mask;               ///< Stretched over the photo. Its red channel multiplies the photo's alpha.
    std::vector<PointPair> pairs;   ///< From which the user aligned the camera.
    std::vector<uint32_t> blockers; ///< The ids of shapes that shield the mesh from it.

    vec3 gain() const { return whiteBalance * static_cast<float>(std::exp2(exposure)); }

    bool operator==(const Photo&) const = default;
};

/// How the photos of a set become one texture.
struct BlendSettings {
    bool matchExposure = true;              ///< White balance too.
    std::optional<uint32_t> referencePhoto; ///< The others are matched to it. Default: to the set's mean.
    vec3 whiteBalance{1};                   ///< Gains in linear light for the whole set, as from a grey card.
    bool rejectOutliers = true;             ///< Leaves out what only a minority of the photos show.
    bool fillUnseen = false;

    bool operator==(const BlendSettings&) const = default;
};

enum class PhotoChoice : uint8_t { Automatic, Use, Never };

/// The user's say on one photo within a sphere. Later marks override earlier ones.
struct PhotoMark {
    uint32_t photo = 0; ///< Its place in the set.
    PhotoChoice choice = PhotoChoice::Automatic;
    vec3 centre{0};
    float radius = 0;

    bool operator==(const PhotoMark&) const = default;
};

/// What a photo layer is baked from.
struct PhotoSet {
    std::vector<Photo> photos;
    ProjectionSettings settings;
    BlendSettings blend;
    std::vector<PhotoMark> marks;

    bool operator==(const PhotoSet&) const = default;
};

} // namespace spolvero
