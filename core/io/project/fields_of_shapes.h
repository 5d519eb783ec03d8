#pragma once

#include "document/shape.h"
#include "io/project/fields_of_transforms.h"

#include <array>

namespace spolvero::project {

// clang-format off
template <> inline constexpr auto fieldsOf<Shape> = fieldList<Shape>(
    Field{"id", &Shape::id},
    Field{"name", &Shape::name},
    Field{"visible", &Shape::visible},
    Field{"transform", &Shape::transform},
    Field{"elements", &Shape::elements},
    Field{"function", &Shape::function},
    Field{"spacing", &Shape::spacing},
    Field{"boundKind", &Shape::boundKind},
    Field{"bound", &Shape::bound},
    Field{"stretches", &Shape::stretches},
    Field{"colour", &Shape::colour},
    Field{"previewedLayer", &Shape::previewedLayer},
    Field{"previewedPhoto", &Shape::previewedPhoto});

template <> inline constexpr auto fieldsOf<ShapeElement> = fieldList<ShapeElement>(
    Field{"primitive", &ShapeElement::primitive},
    Field{"combination", &ShapeElement::combination},
    Field{"transform", &ShapeElement::transform},
    Field{"rounding", &ShapeElement::rounding},
    Field{"blend", &ShapeElement::blend},
    Field{"morph", &ShapeElement::morph});

template <> inline constexpr auto namesOf<Primitive> = std::array{
    "sphere", "box", "roundedBox", "torus", "cylinder", "plane", "function"};
template <> inline constexpr auto namesOf<Combination> = std::array{
    "union", "subtraction", "intersection", "morph"};
template <> inline constexpr auto namesOf<BoundKind> = std::array{
    "box", "sphere"};
// clang-format on

} // namespace spolvero::project
