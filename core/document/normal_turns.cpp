#include "document/normal_turns.h"

#include "geometry/tangents.h"

namespace spolvero {

NormalTurns::NormalTurns(const Mesh& mesh, size_t material, const std::function<vec2(size_t)>& otherUv) {
    // Only the material's own triangles, so that a model with many materials costs no more than one with few.
    Mesh own;
    std::vector<vec2> otherUvs;
    std::vector<uint32_t> numbers(mesh.positions.size()); // in `own`, plus one
    for (const Part& part : mesh.parts) {
        if (part.material != material || part.triangleCount == 0)
            continue;
        m_firstCorners[part.firstTriangle] = own.uvs.size();
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            uvec3& corners = own.triangles.emplace_back();
            for (int k = 0; k < 3; ++k) {
                uint32_t& number = numbers[mesh.triangles[triangle][k]];
                if (number == 0) {
                    own.positions.push_back(mesh.corner(triangle, k));
                    number = own.positions.size();
                }
                corners[k] = number - 1;
                own.uvs.push_back(mesh.uvs[3 * triangle + k]);
                otherUvs.push_back(otherUv(3 * triangle + k));
                if (!mesh.normals.empty())
                    own.normals.push_back(mesh.normals[3 * triangle + k]);
            }
            if (!mesh.innerEdges.empty())
                own.innerEdges.push_back(mesh.innerEdges[triangle]);
        }
    }
    const std::vector<vec3> normals = cornerNormals(own);
    const std::vector<vec4> present = cornerTangents(own, normals);
    own.uvs = std::move(otherUvs);
    const std::vector<vec4> other = cornerTangents(own, normals);
    for (size_t corner = 0; corner < normals.size(); ++corner) {
        const vec3 tangent = present[corner];
        const vec3 bitangent = present[corner].w * glm::cross(normals[corner], tangent);
        const auto inPresent = [&](vec3 direction) {
            return vec2(glm::dot(direction, tangent), glm::dot(direction, bitangent));
        };
        m_turns.emplace_back(inPresent(other[corner]),
                             inPresent(other[corner].w * glm::cross(normals[corner], vec3(other[corner]))));
    }
}

vec3 NormalTurns::turned(vec3 stored, uint32_t triangle, vec3 weights) const {
    const auto [firstTriangle, firstCorner] = *m_firstCorners.lower_bound(triangle);
    const glm::mat2* turns = &m_turns[firstCorner + 3 * size_t{triangle - firstTriangle}];
    const vec2 tilt = vec2(stored) - 0.5F;
    const vec2 direction = (turns[0] * weights.x + turns[1] * weights.y + turns[2] * weights.z) * tilt;
    const float length = glm::length(direction);
    return length > 0 ? vec3(direction * (glm::length(tilt) / length) + 0.5F, stored.z) : stored;
}

} // namespace spolvero
