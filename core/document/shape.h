#pragma once

#include "document/transform.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace spolvero {

struct Document;

/// Each fills the box of its transform. The torus and the cylinder stand around y, and the plane is solid below y = 0.
enum class Primitive : uint8_t { Sphere, Box, RoundedBox, Torus, Cylinder, Plane, Function };

/// How an element joins those before it.
enum class Combination : uint8_t { Union, Subtraction, Intersection, Morph };

struct ShapeElement {
    Primitive primitive = Primitive::Sphere;
    Combination combination = Combination::Union;
    Transform transform;   ///< In the shape's object space.
    float rounding = 0.3F; ///< The radius of a rounded box's edges or of a torus's tube, as a share of the size.
    float blend = 0;       ///< The width in object space over which it blends smoothly with those before it.
    float morph = 0.5F;    ///< From 0, those before it, to 1, itself.

    bool operator==(const ShapeElement&) const = default;
};

constexpr size_t mostShapeElements = 16;

enum class BoundKind : uint8_t { Box, Sphere };

/// A solid that a distance function gives.
struct Shape {
    uint32_t id = 0;
    std::string name;
    bool visible = true; ///< Masks and blockers work either way.
    Transform transform; ///< From object space to mesh space.
    std::vector<ShapeElement> elements = std::vector<ShapeElement>(1);
    std::string function; ///< GLSL that defines `float shape(vec3 p)`, for elements of that kind.
    vec3 spacing{0};      ///< Of its copies in object space; 0 along an axis without any.
    BoundKind boundKind = BoundKind::Box;
    vec3 bound{1};                    ///< Half of each side, in object space. The solid is cut off there.
    bool stretches = true;            ///< Otherwise scaling only widens the bound.
    vec3 colour{0.62F, 0.68F, 0.76F}; ///< sRGB-encoded.
    uint32_t previewedLayer = 0;      ///< A fill or photo layer for which it is a stand-in surface.
    uint32_t previewedPhoto = 0;      ///< Its place in that layer's set.

    /// The bound in mesh space, which is what a gizmo holds.
    Transform boundTransform() const;
    /// Stretches the shape or widens its bound.
    void setBoundTransform(const Transform& wanted);
    vec3 safeBound() const { return glm::clamp(bound, 1e-4F, 1e4F); }
    bool usesFunction() const;
    /// Whether it differs at most in name and looks.
    bool hasSolidOf(const Shape& other) const;

    bool operator==(const Shape&) const = default;
};

using SharedShape = std::shared_ptr<const Shape>;

/// Null when there is none.
SharedShape findShape(const std::vector<SharedShape>& shapes, uint32_t id);
/// Gives it an id that no other has, and returns that.
uint32_t addShape(Document& document, Shape shape);
/// Also frees the masks and photos that use it.
void removeShape(Document& document, uint32_t id);
/// Keeps the shapes that preview a layer in step when that layer goes, or one of its photos. Layers' ids are reused.
void forgetPreviewed(Document& document, uint32_t layer, std::optional<size_t> photo = {});

} // namespace spolvero
