#pragma once

#include "geometry/mesh.h"

#include <functional>
#include <glm/mat2x2.hpp>
#include <map>

namespace spolvero {

/// Takes tangent-space normals from other UVs to the present ones of one material's parts. Safe on any thread.
class NormalTurns {
public:
    NormalTurns(const Mesh& mesh, size_t material, const std::function<vec2(size_t corner)>& otherUv);

    /// Takes and gives a normal as the channel stores it.
    vec3 turned(vec3 stored, uint32_t triangle, vec3 weights) const;

private:
    std::map<uint32_t, size_t, std::greater<>> m_firstCorners; // in `m_turns`, by each part's first triangle
    std::vector<glm::mat2> m_turns;
};

} // namespace spolvero
