#include "bake/corner_looks.h"

#include "base/parallel.h"
#include "geometry/tangents.h"

#include <glm/packing.hpp>

namespace spolvero {

uint32_t packNormal(vec3 normal) {
    const uvec3 bits = glm::round((glm::clamp(normal, -1.0F, 1.0F) + 1.0F) * 511.5F);
    return bits.x | bits.y << 10 | bits.z << 20;
}

std::vector<CornerLooks> cornerLooksOf(const Document& document) {
    const Mesh& mesh = document.model->mesh;
    const std::vector<vec3> normals = cornerNormals(mesh);
    std::vector<CornerLooks> looks(3 * mesh.triangles.size());
    parallelFor(mesh.triangles.size(), [&](size_t triangle) {
        const size_t part = mesh.partOf(triangle);
        const uint32_t material = mesh.parts[part].material;
        const Material& own = document.model->materials[material];
        const bool showsVertexColours = !mesh.colours.empty() && !mesh.parts[part].hasUvs;
        for (int k = 0; k < 3; ++k) {
            const size_t corner = 3 * triangle + k;
            const uint32_t vertex = mesh.triangles[triangle][k];
            const vec3 normal = normals[corner];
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
