#pragma once

#include "image/image.h"

#include <glm/mat3x3.hpp>
#include <map>
#include <string>
#include <vector>

namespace spolvero {

struct Document;

enum class StudioKind : uint8_t { Neutral, Softboxes, Daylight, Sunset };

/// The light that comes from all around.
struct Environment {
    StudioKind studio = StudioKind::Neutral; ///< Serves while there is no picture.
    SharedImage picture;                     ///< An equirectangular panorama, or a matcap.
    bool isMatcap = false;
    std::string name; ///< Of the picture's file.

    bool operator==(const Environment&) const = default;
};

enum class BackgroundKind : uint8_t { Hidden, Blurred, Shown };
enum class LightKind : uint8_t { Directional, Spot, Point };

constexpr size_t mostLights = 4;

struct Light {
    LightKind kind = LightKind::Directional;
    bool enabled = true;
    vec3 position{0};         ///< In mesh space. A directional light has only its gizmo there.
    vec3 direction{0, -1, 0}; ///< In which it shines.
    vec3 colour{1};           ///< sRGB-encoded.
    /// At 1, a white surface that faces it looks white: for a spot or a point, at the distance of the model's diagonal.
    float strength = 0.7F;
    float coneAngle = 0.65F;    ///< Of a spot, from its axis to its edge.
    float coneSoftness = 0.35F; ///< The share of that angle over which it fades.
    bool castsShadows = true;

    bool operator==(const Light&) const = default;
};

enum class PreviewKind : uint8_t { Mirror, Mixed, Glass, SoapFilm };

/// What a part or a shape looks like in the view, in place of its paint.
struct PreviewMaterial {
    PreviewKind kind = PreviewKind::Mirror;
    float reflectedShare = 0.4F;  ///< Of a mixed one.
    float refractiveIndex = 1.5F; ///< Of glass.
    bool showsScene = true;       ///< The other parts and shapes, besides the environment.

    bool operator==(const PreviewMaterial&) const = default;
};

/// A part by its index, or a shape by its id.
struct SceneItem {
    bool isShape = false;
    uint32_t number = 0;

    auto operator<=>(const SceneItem&) const = default;
};

/// How the view is lit. No exported texture depends on it.
struct Lighting {
    Environment environment;
    float exposure = 0;            ///< Stops.
    float environmentStrength = 1; ///< Against the lights.
    float rotation = 0;            ///< Of the environment, about the up axis.
    bool followsView = true;       ///< The environment turns with the camera, so the side in view is always lit.
    BackgroundKind background = BackgroundKind::Hidden;
    float backgroundBlur = 0.35F; ///< As a roughness.
    std::vector<Light> lights;
    bool addsSun = true; ///< Gives the first shape a light to cast its shadow, unless there is one.
    std::map<SceneItem, PreviewMaterial> previews;

    /// Only the neutral studio follows the view, since the others are places.
    void useEnvironment(Environment chosen) {
        environment = std::move(chosen);
        followsView = environment == Environment();
    }
    /// The first light dims the environment, so that its shadow shows and nothing burns out. The last gives that back.
    void addLight(const Light& light);
    void removeLight(ptrdiff_t index);
    bool showsMatcap() const { return environment.isMatcap && environment.picture; }
    bool operator==(const Lighting&) const = default;
};

/// The document's lighting or the default, with every value in its range.
Lighting lightingOf(const Document& document);
void setLighting(Document& document, Lighting lighting);
/// Shines on the middle of the model from above and in front. Each `number` stands on another side.
Light newLight(const Document& document, LightKind kind, size_t number);
/// The environment's own space is that of a level camera that looks at the scene's front, before any rotation.
glm::dmat3 levelFromMesh(const Document& document);

} // namespace spolvero
