#pragma once

#include "base/bytes.h"
#include "base/vectors.h"

#include <cstdint>
#include <span>
#include <vector>

namespace spolvero::gltf {

enum ComponentType : uint16_t { Int8 = 5120, Uint8, Int16, Uint16, Uint32 = 5125, Float };

/// Calls `visit` with a value of the C++ type that holds one component.
template <class Visit>
decltype(auto) visitComponentType(int type, Visit&& visit) {
    switch (type) {
    case Int8:
        return visit(int8_t{});
    case Uint8:
        return visit(uint8_t{});
    case Int16:
        return visit(int16_t{});
    case Uint16:
        return visit(uint16_t{});
    case Uint32:
        return visit(uint32_t{});
    default:
        return visit(float{});
    }
}

/// The values of an accessor, in their own type and without gaps.
struct Elements {
    std::string type = "SCALAR";
    int componentType = Float;
    bool normalised = false;
    Bytes bytes;

    template <class Vector>
    static Elements of(const std::vector<Vector>& vectors) {
        Elements elements;
        elements.type = "VEC" + std::to_string(Vector::length());
        elements.bytes.assign(reinterpret_cast<const char*>(vectors.data()), vectors.size() * sizeof(Vector));
        return elements;
    }

    int components() const;
    size_t elementSize() const;
    size_t count() const { return bytes.size() / elementSize(); }
    double stored(size_t element, int component) const;
    /// The first three components, as a shader gets them.
    dvec3 point(size_t element) const;
    Elements picked(std::span<const uint32_t> elements) const;
};

/// The vertices that some corners need, where those of one old vertex may differ in something new.
struct SplitVertices {
    std::vector<uint32_t> corners; ///< One for each new vertex.
    std::vector<uint32_t> indices; ///< The new vertex of each corner.
};

/// `agree` compares two corners of one vertex.
template <class VertexOf, class Agree>
SplitVertices splitVertices(std::span<const uint32_t> corners, const VertexOf& vertexOf, const Agree& agree) {
    constexpr uint32_t none = ~0U;
    constexpr int furthestSearch = 32;
    uint32_t lowest = none, highest = 0;
    for (const uint32_t corner : corners) {
        lowest = std::min<uint32_t>(lowest, vertexOf(corner));
        highest = std::max<uint32_t>(highest, vertexOf(corner));
    }
    SplitVertices split;
    std::vector<uint32_t> latest(corners.empty() ? 0 : highest - lowest + 1, none);
    std::vector<uint32_t> previous;
    for (const uint32_t corner : corners) {
        uint32_t& last = latest[vertexOf(corner) - lowest];
        uint32_t found = last;
        for (int step = 1; found != none && !agree(split.corners[found], corner); ++step)
            found = step < furthestSearch ? previous[found] : none;
        if (found == none) {
            previous.push_back(last);
            found = last = split.corners.size();
            split.corners.push_back(corner);
        }
        split.indices.push_back(found);
    }
    return split;
}

/// The value of each of the corners.
template <class ValueOf>
Elements elementsAt(std::span<const uint32_t> corners, const ValueOf& valueOf) {
    std::vector<decltype(valueOf(0U))> values;
    values.reserve(corners.size());
    for (const uint32_t corner : corners)
        values.push_back(valueOf(corner));
    return Elements::of(values);
}

} // namespace spolvero::gltf
