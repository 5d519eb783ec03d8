#include "render/looks.h"

#include "base/parallel.h"
#include "geometry/udim.h"

#include <epoxy/gl.h>

namespace spolvero {
namespace {

constexpr uint32_t tilesPerSet = 1000;

std::map<int, Box3> boundsByTile(const Mesh& mesh, const Part& part, bool tiled) {
    constexpr float rounding = 1e-4F;
    std::map<int, Box3> bounds;
    for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
        Box3 box;
        Box2 uvs;
        for (int k = 0; k < 3; ++k) {
            box.add(mesh.corner(triangle, k));
            uvs.add(tiled ? mesh.uvs[3 * triangle + k] : vec2(0));
        }
        const ivec2 first = squareOfUdim(udimOfSquare(uvs.low - rounding));
        const ivec2 last = squareOfUdim(udimOfSquare(uvs.high + rounding));
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x)
                bounds[udimOfSquare(vec2(x, y))].add(box);
        }
    }
    return bounds;
}

} // namespace

bool Looks::update(const Document& scene, std::vector<PartTraits> traits) {
    if (m_table && traits == m_traits)
        return false;
    m_traits = std::move(traits);
    const Mesh& mesh = scene.model->mesh;
    const auto isTiled = [&](const Part& part) { return part.hasUvs && scene.sets[part.material].udim; };
    if (m_partBounds.empty()) {
        m_partBounds.resize(mesh.parts.size());
        parallelFor(mesh.parts.size(), [&](size_t part) {
            if (!scene.parts[part].hidden)
                m_partBounds[part] = boundsByTile(mesh, mesh.parts[part], isTiled(mesh.parts[part]));
        });
    }

    std::map<std::tuple<uint32_t, bool, std::optional<SceneItem>>, uint32_t> firstNumbers;
    std::map<uint32_t, Look> looks;
    std::vector<glm::uvec4> table;
    uint32_t numberCount = 0;
    for (uint32_t index = 0; index < mesh.parts.size(); ++index) {
        const Part& part = mesh.parts[index];
        const auto previewed = m_traits[index].isPreviewed ? std::optional(SceneItem{false, index}) : std::nullopt;
        const auto [first, isNew] = firstNumbers.try_emplace({part.material, part.hasUvs, previewed}, numberCount);
        if (isNew)
            numberCount += isTiled(part) ? tilesPerSet : 1;
        m_hasTiles |= isTiled(part);
        table.emplace_back(first->second, isTiled(part), m_traits[index].isSeeThrough, 0);
        for (const auto& [udim, bounds] : m_partBounds[index]) {
            const Look look{first->second + udim - firstUdim,
                            {static_cast<int>(part.material), udim},
                            part.hasUvs,
                            false,
                            m_traits[index].isSeeThrough,
                            previewed};
            looks.try_emplace(look.number, look).first->second.bounds.add(bounds);
        }
    }
    m_looks.clear();
    for (const auto& [number, look] : looks)
        m_looks.push_back(look);
    m_table = Texture::buffer(Format::Rgba32Ui, std::as_bytes(std::span(table)));
    return true;
}

Box3 Looks::seeThroughBounds() const {
    Box3 bounds;
    for (const Look& look : m_looks) {
        if (look.isSeeThrough)
            bounds.add(look.bounds);
    }
    return bounds;
}

LookFilter::LookFilter() : LookFilter(background) {
    glDepthFunc(GL_GREATER);
}

LookFilter::LookFilter(uint32_t number) {
    const double depth = static_cast<double>(number) / background;
    glDepthRange(depth, depth);
}

LookFilter::~LookFilter() {
    glDepthRange(0, 1);
}

} // namespace spolvero
