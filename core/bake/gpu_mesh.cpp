#include "bake/gpu_mesh.h"

#include "bake/corner_looks.h"
#include "base/parallel.h"

#include <epoxy/gl.h>

namespace spolvero {
namespace {

constexpr uint32_t trianglesPerCluster = 4096;
constexpr size_t fewestTrianglesWithoutFacets = 200'000;
constexpr uint32_t trianglesPerDraw = 1 << 20;

/// As `Triangle` in common/surface.glsl.
struct TriangleRecord {
    vec4 plane;
    vec3 alongU;
    float flags;
    vec3 alongV;
    float textureSet;
};

TriangleRecord recordOf(const Mesh& mesh, size_t triangle, uint32_t partIndex, const PartSettings& settings,
                        bool hidden) {
    const Part& part = mesh.parts[partIndex];
    const dvec3 first = mesh.corner(triangle, 0);
    // Rounded before the offset is taken, so that the stored plane passes through the corner.
    const vec3 normal = mesh.faceNormal(triangle) * (settings.flipped ? -1.0 : 1.0);
    TriangleRecord record{.plane = vec4(normal, -glm::dot(dvec3(normal), first)),
                          .alongU = vec3(0),
                          .flags =
                              static_cast<float>(settings.twoSided + 2 * (settings.hidden || hidden) + 4 * partIndex),
                          .alongV = vec3(0),
                          .textureSet = part.hasUvs ? static_cast<float>(part.material) : -1};
    const vec2* uv = &mesh.uvs[3 * triangle];
    const dvec2 b = dvec2(uv[1]) - dvec2(uv[0]);
    const dvec2 c = dvec2(uv[2]) - dvec2(uv[0]);
    if (const double area = b.x * c.y - b.y * c.x; area != 0) {
        const dvec3 toSecond = (dvec3(mesh.corner(triangle, 1)) - first) / area;
        const dvec3 toThird = (dvec3(mesh.corner(triangle, 2)) - first) / area;
        record.alongU = toSecond * c.y - toThird * b.y;
        record.alongV = toThird * b.x - toSecond * c.x;
    }
    return record;
}

Handle vertexArrayOf(const Texture& corners) {
    GLuint array = 0;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, corners.bufferName());
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
    glBindBuffer(GL_ARRAY_BUFFER, 0);
    return {array, [](GLuint name) { glDeleteVertexArrays(1, &name); }};
}

} // namespace

GpuMesh::GpuMesh(const Document& document)
    : m_scene{.model = document.model,
              .sets = document.sets,
              .parts = document.parts,
              .hiddenFaces = document.hiddenFaces} {
    const std::vector<Part>& parts = m_scene.model->mesh.parts;
    for (uint32_t part = 0; part < parts.size(); ++part) {
        for (uint32_t done = 0; done < parts[part].triangleCount; done += trianglesPerCluster)
            m_clusters.push_back({parts[part].firstTriangle + done,
                                  std::min(trianglesPerCluster, parts[part].triangleCount - done), part});
    }
    uploadCorners();
    uploadRecords();
}

void GpuMesh::uploadCorners() {
    const Mesh& mesh = m_scene.model->mesh;
    const size_t count = 3 * mesh.triangles.size();
    const auto corners = std::make_unique_for_overwrite<vec3[]>(count);
    parallelFor(m_clusters.size(), [&](size_t index) {
        Cluster& cluster = m_clusters[index];
        for (size_t triangle = cluster.firstTriangle; triangle < cluster.firstTriangle + cluster.triangleCount;
             ++triangle) {
            for (int k = 0; k < 3; ++k)
                cluster.bounds.add(corners[3 * triangle + k] = mesh.corner(triangle, k));
        }
    });
    for (const Cluster& cluster : m_clusters)
        m_bounds.add(cluster.bounds);
    m_corners = Texture::buffer(Format::Rgb32F, std::as_bytes(std::span(corners.get(), count)));
    m_vertexArray = vertexArrayOf(m_corners);
    if (!m_scene.hiddenFaces)
        return;
    // Hidden faces shrink to a point, so that the others keep their ids and are still drawn in long runs.
    for (size_t corner = 0; corner < count; ++corner) {
        if (hides(corner / 3))
            corners[corner] = corners[corner - corner % 3];
    }
    m_shownCorners = Texture::buffer(Format::Rgb32F, std::as_bytes(std::span(corners.get(), count)));
    m_shownArray = vertexArrayOf(m_shownCorners);
}

void GpuMesh::uploadRecords() {
    const Mesh& mesh = m_scene.model->mesh;
    const auto records = std::make_unique_for_overwrite<TriangleRecord[]>(mesh.triangles.size());
    parallelFor(m_clusters.size(), [&](size_t index) {
        const Cluster& cluster = m_clusters[index];
        for (size_t triangle = cluster.firstTriangle; triangle < cluster.firstTriangle + cluster.triangleCount;
             ++triangle)
            records[triangle] = recordOf(mesh, triangle, cluster.part, m_scene.parts[cluster.part], hides(triangle));
    });
    m_records = Texture::buffer(Format::Rgba32F, std::as_bytes(std::span(records.get(), mesh.triangles.size())));
}

bool GpuMesh::facesByWinding(int textureSet) const {
    for (size_t part = 0; part < m_scene.parts.size(); ++part) {
        if ((m_scene.parts[part].flipped || m_scene.parts[part].twoSided) &&
            static_cast<int>(m_scene.model->mesh.parts[part].material) == textureSet)
            return false;
    }
    return true;
}

bool GpuMesh::hasVisibleFacets() const {
    return triangleCount() < fewestTrianglesWithoutFacets;
}

Defines GpuMesh::defines() const {
    return {hasVisibleFacets() ? "SMOOTH_FADE" : ""};
}

const Texture& GpuMesh::cornerLooks() const {
    if (!m_cornerLooks) {
        const std::vector<CornerLooks> looks = cornerLooksOf(m_scene);
        m_cornerLooks = Texture::buffer(Format::Rgba32Ui, std::as_bytes(std::span(looks)));
    }
    return m_cornerLooks;
}

void GpuMesh::bind(const Program& program) const {
    if (hasVisibleFacets())
        program.set("cornerLooks", cornerLooks());
    program.set("triangleRecords", m_records).set("cornerPositions", m_corners);
}

void GpuMesh::draw(bool withHiddenParts, bool clipped, const std::function<bool(const Box3&)>& wanted) const {
    glBindVertexArray((m_shownCorners && !withHiddenParts ? m_shownArray : m_vertexArray).name());
    glEnable(GL_DEPTH_TEST);
    if (clipped)
        glEnable(GL_CLIP_DISTANCE0);
    uint32_t first = 0;
    uint32_t count = 0;
    const auto drawRun = [&] {
        glDrawArrays(GL_TRIANGLES, static_cast<GLint>(3 * first), static_cast<GLsizei>(3 * count));
        if (count >= trianglesPerDraw)
            glFlush();
    };
    for (const Cluster& cluster : m_clusters) {
        if ((m_scene.parts[cluster.part].hidden && !withHiddenParts) || !wanted(cluster.bounds))
            continue;
        if (cluster.firstTriangle != first + count || count >= trianglesPerDraw) {
            drawRun();
            first = cluster.firstTriangle;
            count = 0;
        }
        count += cluster.triangleCount;
    }
    drawRun();
    glDisable(GL_CLIP_DISTANCE0);
    glDisable(GL_DEPTH_TEST);
}

} // namespace spolvero
