#include "support/panel_scene.h"

#include "base/parallel.h"
#include "image/image_operations.h"

#include <glm/trigonometric.hpp>

namespace spolvero::test {
namespace {

constexpr double islandShare = 0.85; // of its cell's side

void addPanel(Mesh& mesh, const Panel& panel, dvec2 cell, int cellsPerSide) {
    const auto firstVertex = static_cast<uint32_t>(mesh.positions.size());
    const auto firstTriangle = static_cast<uint32_t>(mesh.triangles.size());
    const uint32_t side = panel.quads + 1;
    std::vector<vec2> uvs;
    for (uint32_t i = 0; i < side * side; ++i) {
        const dvec2 at = dvec2(i % side, i / side) * 2.0 / double(panel.quads) - 1.0;
        mesh.positions.emplace_back(panel.centre + at.x * panel.right + at.y * panel.up);
        uvs.emplace_back((cell + 0.5 + at * islandShare / 2.0) / double(cellsPerSide));
    }
    for (uint32_t i = 0; i < side * (side - 1); ++i) {
        if (i % side == side - 1)
            continue;
        for (const uvec3 triangle : {uvec3(i, i + 1, i + side + 1), uvec3(i, i + side + 1, i + side)}) {
            mesh.triangles.push_back(triangle + firstVertex);
            mesh.uvs.insert(mesh.uvs.end(), {uvs[triangle.x], uvs[triangle.y], uvs[triangle.z]});
        }
    }
    mesh.parts.push_back(
        {"panel", firstTriangle, static_cast<uint32_t>(mesh.triangles.size()) - firstTriangle, 0, true});
}

} // namespace

PanelScene::PanelScene(std::vector<Panel> panels, int textureSide)
    : m_panels(std::move(panels)), m_cellsPerSide(static_cast<int>(std::ceil(std::sqrt(m_panels.size())))) {
    Model model{.name = "panels", .materials = {{.name = "paint", .colour = {0, 0, 0, 1}}}};
    for (int i = 0; i < std::ssize(m_panels); ++i)
        addPanel(model.mesh, m_panels[i], ivec2(i % m_cellsPerSide, i / m_cellsPerSide), m_cellsPerSide);
    document = newDocument(std::make_shared<const Model>(std::move(model)), {.textureSide = textureSide});
}

std::vector<Panel> PanelScene::cube(double half, bool facingIn) {
    const glm::dmat3 axes(half);
    std::vector<Panel> walls;
    for (int k = 0; k < 3; ++k) {
        for (const double side : {1.0, -1.0})
            walls.push_back({side * axes[k], axes[(k + 1) % 3], (facingIn ? -side : side) * axes[(k + 2) % 3]});
    }
    return walls;
}

std::vector<PanelTexel> PanelScene::texels() const {
    const int side = document.sets[0].size.x;
    std::vector<PanelTexel> inside;
    for (ivec2 texel(0); texel.y < side; ++texel.y) {
        for (texel.x = 0; texel.x < side; ++texel.x) {
            const dvec2 inCells = dvec2(texel.x + 0.5, side - texel.y - 0.5) * double(m_cellsPerSide) / double(side);
            const size_t index = static_cast<int>(inCells.y) * m_cellsPerSide + static_cast<int>(inCells.x);
            const dvec2 at = (glm::fract(inCells) - 0.5) * 2.0 / islandShare;
            if (index < m_panels.size() && std::max(std::abs(at.x), std::abs(at.y)) < 0.9999)
                inside.push_back(
                    {index, texel, m_panels[index].centre + at.x * m_panels[index].right + at.y * m_panels[index].up});
        }
    }
    return inside;
}

std::optional<dvec3> PanelScene::cast(dvec3 origin, dvec3 direction) const {
    std::optional<double> nearest;
    for (const Panel& panel : m_panels) {
        const dvec3 hit = glm::inverse(glm::dmat3(panel.right, panel.up, -direction)) * (origin - panel.centre);
        if (std::abs(hit.x) <= 1 && std::abs(hit.y) <= 1 && hit.z > 0)
            nearest = std::min(hit.z, nearest.value_or(hit.z));
    }
    return nearest ? std::optional(origin + direction * *nearest) : std::nullopt;
}

bool PanelScene::sees(const Camera& camera, dvec3 point) const {
    const dvec3 way = point - camera.pose.position;
    return glm::distance(cast(camera.pose.position, way).value_or(point), point) < 1e-7 * glm::length(way);
}

Image PanelScene::photograph(const Camera& camera, const ColourField& field) const {
    return drawn(camera.lens->size(), [&](dvec2 pixel) {
        const std::optional<dvec3> way = camera.lens->unproject(pixel);
        std::optional<dvec3> hit;
        if (way && camera.lens->isOrthographic())
            hit = cast(camera.pose.toWorld(*way), camera.pose.forward());
        else if (way)
            hit = cast(camera.pose.position, *way * camera.pose.cameraFromWorld);
        return hit ? field(*hit) : vec4(0, 1, 0, 1);
    });
}

Photo& Album::add(const Camera& camera, Image image) {
    const std::string name = std::to_string(m_images.size());
    m_images.push_back(std::move(image));
    return set.photos.emplace_back(Photo{.name = name, .file = {.path = name}, .camera = camera});
}

Image Album::read(const PhotoFile& file, int longestSide) const {
    const Image& image = m_images.at(std::stoul(file.path));
    return longestSide > 0 ? resized(image, fitWithin(image.size(), longestSide)) : image.clone();
}

PhotoBake Album::bake(const Document& document, const SharedBakeRecord& earlier) const {
    return bakePhotos(document, set, std::bind_front(&Album::read, this), {}, earlier);
}

Camera pinholeAt(dvec3 position, dvec3 target, ivec2 size, double focalLength) {
    return {Pose::lookingAt(position, target, {0, 1, 0}), pinholeLens(size, dvec2(focalLength), dvec2(size) / 2.0)};
}

Image drawn(ivec2 size, const std::function<vec4(dvec2)>& colourAt) {
    Image image(size, SampleType::Byte);
    parallelFor(size.y, [&](size_t y) {
        for (ivec2 at(0, y); at.x < size.x; ++at.x)
            image.setPixel(at, colourAt(dvec2(at) + 0.5));
    });
    return image;
}

vec4 waves(dvec3 point) {
    const glm::dmat3 ways(2.1, -1.3, 0.9, 1.2, 2.4, -1.7, -0.8, 1.1, 2.6);
    return {glm::sin(ways * point) * 0.25 + 0.55, 1};
}

vec4 texelOf(const CanvasImages& images, ivec2 texel) {
    const auto image = images.find(Canvas());
    return image == images.end() ? vec4(0) : image->second.texel(texel);
}

float difference(vec4 a, vec4 b) {
    const vec4 gap = glm::abs(a - b);
    return std::max({gap.r, gap.g, gap.b, gap.a});
}

} // namespace spolvero::test
