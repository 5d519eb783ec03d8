#include "bake/corner_looks.h"

#include "base/parallel.h"

#include <glm/packing.hpp>

namespace spolvero {
namespace {

constexpr float cosSharpestSmooth = 0.75F;

std::vector<vec3> vertexNormals(const Mesh& mesh) {
    std::vector<vec3> normals(mesh.positions.size(), vec3(0));
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const vec3 normal = mesh.faceNormal(triangle);
        for (int k = 0; k < 3; ++k) {
            const vec3 corner = mesh.corner(triangle, k);
            const float cosine = glm::dot(glm::normalize(mesh.corner(triangle, (k + 1) % 3) - corner),
                                          glm::normalize(mesh.corner(triangle, (k + 2) % 3) - corner));
            // Grows with the corner's angle, so that the way a polygon was split hardly counts.
            if (cosine < 1)
                normals[mesh.triangles[triangle][k]] += normal * (1 - cosine);
        }
    }
    return normals;
}

/// A skinned model may be stored in one pose with the normals of another.
bool hasFittingNormals(const Mesh& mesh) {
    constexpr size_t mostChecked = 4096;
    size_t checked = 0;
    size_t backwards = 0;
    for (size_t corner = 0; corner < mesh.normals.size(); corner += mesh.normals.size() / mostChecked + 1, ++checked)
        backwards += glm::dot(dvec3(mesh.normals[corner]), mesh.areaVector(corner / 3)) < 0;
    return 50 * backwards < checked;
}

uint32_t packNormal(vec3 normal) {
    const uvec3 bits = glm::round((glm::clamp(normal, -1.0F, 1.0F) + 1.0F) * 511.5F);
    return bits.x | bits.y << 10 | bits.z << 20;
}

} // namespace

std::vector<CornerLooks> cornerLooksOf(const Document& document) {
    const Mesh& mesh = document.model->mesh;
    const std::vector<vec3> smooth = hasFittingNormals(mesh) ? std::vector<vec3>() : vertexNormals(mesh);
    std::vector<CornerLooks> looks(3 * mesh.triangles.size());
    parallelFor(mesh.triangles.size(), [&](size_t triangle) {
        const size_t part = mesh.partOf(triangle);
        const uint32_t material = mesh.parts[part].material;
        const Material& own = document.model->materials[material];
        const bool showsVertexColours = !mesh.colours.empty() && !mesh.parts[part].hasUvs;
        const vec3 flat = mesh.faceNormal(triangle);
        for (int k = 0; k < 3; ++k) {
            const size_t corner = 3 * triangle + k;
            const uint32_t vertex = mesh.triangles[triangle][k];
            vec3 normal = glm::normalize(smooth.empty() ? mesh.normals[corner] : smooth[vertex]);
            if (!(glm::dot(normal, flat) > (smooth.empty() ? 0 : cosSharpestSmooth)))
                normal = flat;
            const uint32_t innerEdge = mesh.innerEdges.empty() ? 0 : mesh.innerEdges[triangle] >> k & 1;
            const vec4 colour =
                document.sets[material].background.value_or(showsVertexColours ? mesh.colours[vertex] : own.colour);
            looks[corner] = {mesh.uvs[corner],
                             packNormal(document.parts[part].flipped ? -normal : normal) | innerEdge << 30,
                             glm::packUnorm4x8(colour)};
        }
    });
    return looks;
}

} // namespace spolvero
