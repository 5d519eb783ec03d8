#include "shapes/shape_field.h"

#include <algorithm>
#include <array>
#include <glm/matrix.hpp>

namespace spolvero {
namespace {

std::string defineOf(std::span<const ShapeElement> elements) {
    static constexpr std::array primitives{"toSphere",   "toBox",   "toRoundedBox", "toTorus",
                                           "toCylinder", "toPlane", "toFunction"};
    static constexpr std::array combinations{"joinByUnion", "joinBySubtraction", "joinByIntersection", "joinByMorph"};
    std::string define = "ELEMENTS";
    for (size_t i = 0; i < elements.size(); ++i) {
        define.append(" ELEMENT(").append(std::to_string(i)).append(", ");
        define.append(primitives.at(static_cast<size_t>(elements[i].primitive))).append(", ");
        define.append(i == 0 ? "joinFirst" : combinations.at(static_cast<size_t>(elements[i].combination))).append(")");
    }
    return define;
}

} // namespace

const Program* useField(Gpu& gpu, std::string_view fragmentFile, const Shape& shape, const Defines& more) {
    const auto elements = std::span(shape.elements).first(std::min(shape.elements.size(), mostShapeElements));
    const vec3 spacing = glm::max(shape.spacing, 0.0F);
    const std::string structure = defineOf(elements);
    const std::string code = shape.usesFunction() ? userCode(shape.function) : "";
    const Program* program = useWithUserCode(
        gpu, fragmentFile,
        Defines{structure, spacing == vec3(0) ? "" : "COPIES", code.empty() ? "" : "FUNCTION", code} + more);
    if (!program)
        return nullptr;
    std::array<glm::mat3, mostShapeElements> rotations{};
    std::array<glm::mat3, mostShapeElements> values{};
    for (size_t i = 0; i < elements.size(); ++i) {
        const ShapeElement& element = elements[i];
        rotations[i] = glm::transpose(element.transform.rotation());
        values[i] = {element.transform.position, element.transform.safeScale(),
                     glm::clamp(vec3(element.rounding, element.blend, element.morph), vec3(0), vec3(1, 1e4, 1))};
    }
    return &program->set("objectFromMesh", shape.transform.localFromOuter())
                .set("shapePosition", shape.transform.position)
                .set("boundSize", shape.safeBound())
                .set("boundIsSphere", int{shape.boundKind == BoundKind::Sphere})
                .set("copySpacing", spacing)
                .set("elementFromObject[0]", rotations)
                .set("elementValues[0]", values);
}

std::vector<CodeError> errorsInShapeFunction(std::string_view glsl) {
    const ShapeElement element{.primitive = Primitive::Function};
    const std::string structure = defineOf({&element, 1});
    const std::string code = userCode(glsl);
    const std::vector<CodeError> errors = errorsInUserCode("shapes/march.frag", {structure, "FUNCTION", "LOOKS", code});
    // A name of the user's may clash with one that only the mask's shader has.
    return errors.empty() ? errorsInUserCode("shapes/mask_page.frag", {structure, "FUNCTION", code}) : errors;
}

} // namespace spolvero
