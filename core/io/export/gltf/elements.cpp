#include "io/export/gltf/elements.h"

#include <algorithm>
#include <cstring>

namespace spolvero::gltf {

int Elements::components() const {
    const int side = type.size() == 4 ? std::clamp(type[3] - '0', 1, 4) : 1;
    return type.starts_with("MAT") ? side * side : side;
}

size_t Elements::elementSize() const {
    return components() * visitComponentType(componentType, [](auto component) { return sizeof(component); });
}

double Elements::stored(size_t element, int component) const {
    return visitComponentType(componentType, [&](auto value) {
        std::memcpy(&value, &bytes[(element * components() + component) * sizeof(value)], sizeof(value));
        return static_cast<double>(value);
    });
}

dvec3 Elements::point(size_t element) const {
    const double full = visitComponentType(
        componentType, []<class Component>(Component) -> double { return std::numeric_limits<Component>::max(); });
    dvec3 values(0);
    for (int i = 0; i < std::min(components(), 3); ++i)
        values[i] = normalised ? std::max(stored(element, i) / full, -1.0) : stored(element, i);
    return values;
}

Elements Elements::picked(std::span<const uint32_t> elements) const {
    Elements result{type, componentType, normalised};
    const size_t size = elementSize();
    result.bytes.reserve(elements.size() * size);
    for (const uint32_t element : elements)
        result.bytes.append(bytes, element * size, size);
    return result;
}

} // namespace spolvero::gltf
