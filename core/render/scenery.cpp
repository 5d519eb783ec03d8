#include "render/scenery.h"

#include "bake/corner_looks.h"
#include "base/parallel.h"
#include "document/material_maps.h"
#include "document/shape.h"
#include "geometry/tangents.h"

#include <algorithm>

namespace spolvero {

Scenery::Changes Scenery::update(const ViewStyle& style, const std::optional<dvec4>& sectionPlane) {
    m_sectionPlane = sectionPlane;
    const bool lit = style.shading == Shading::Lit;
    Changes changes{.looks = updateShapes(style)};
    if (lit || !m_shapesShown.shapes.empty())
        m_illumination.update(m_bench.gpu, m_bench.document, m_surface.mesh().bounds());
    const bool effects =
        lit && (style.effectsWhilePainting || !style.paintToolIsActive) && !m_illumination.lighting().showsMatcap();
    const auto before = std::exchange(m_previews, {});
    if (effects)
        m_previews = m_illumination.lighting().previews;

    const auto kindOf = [](const auto& entry) { return std::pair(entry.first, entry.second.kind); };
    changes.looks |= !std::ranges::equal(before, m_previews, {}, kindOf, kindOf);
    changes.looks |= m_looks.update(m_surface.scene(), partTraits(lit));
    if (effects)
        changes.shadows =
            m_shadows.update(m_bench.gpu, m_surface.mesh(), shapes(false), m_illumination.lights(), sectionPlane);
    const bool hasShadows = effects && !m_shadows.empty();
    changes.shadows |= std::exchange(m_hasShadows, hasShadows) != hasShadows;
    return changes;
}

bool Scenery::updateShapes(const ViewStyle& style) {
    const Document& document = m_bench.document;
    Document shown;
    for (const SharedShape& shape : document.shapes) {
        if (!shape->visible || style.isDiagnostic() || &m_surface != &m_bench.surface)
            continue;
        shown.shapes.push_back(shape);
        if (const Layer* layer = document.layer(shape->previewedLayer))
            shown.layers.push_back({.id = layer->id, .photos = layer->photos, .fill = layer->fill});
    }
    std::swap(shown, m_shapesShown);
    return !shapesLookAlike(shown, m_shapesShown);
}

bool Scenery::isFilm(SceneItem item) const {
    const auto preview = m_previews.find(item);
    return preview != m_previews.end() && preview->second.kind == PreviewKind::SoapFilm;
}

std::vector<SharedShape> Scenery::shapes(bool films) const {
    std::vector<SharedShape> chosen = m_shapesShown.shapes;
    std::erase_if(chosen, [&](const SharedShape& shape) { return isFilm({true, shape->id}) != films; });
    return chosen;
}

vec3 Scenery::plainValue(Canvas canvas) const {
    const Image& base = m_bench.compositor.base(canvas);
    return base.size() == ivec2(1)
               ? base.pixel({0, 0})
               : spolvero::plainValue(m_bench.document.model->materials[canvas.set], canvas.channel);
}

bool Scenery::isSeeThrough(int set) const {
    const std::vector<int>& tiles = m_bench.document.sets[set].tiles;
    return std::ranges::any_of(
               tiles, [&](int udim) { return m_bench.displays->find({set, udim, Channel::Opacity}).has_value(); }) ||
           plainValue({set, firstUdim, Channel::Opacity}).x < 1;
}

std::vector<Looks::PartTraits> Scenery::partTraits(bool lit) const {
    const std::vector<Part>& parts = m_surface.scene().model->mesh.parts;
    std::vector<bool> seeThrough(m_bench.document.sets.size());
    for (int set = 0; lit && set < std::ssize(seeThrough); ++set)
        seeThrough[set] = isSeeThrough(set);
    std::vector<Looks::PartTraits> traits;
    traits.reserve(parts.size());
    for (uint32_t part = 0; part < parts.size(); ++part)
        traits.push_back(
            {m_previews.contains({false, part}), seeThrough[parts[part].material] || isFilm({false, part})});
    return traits;
}

const Texture& Scenery::cornerFrames() {
    if (m_cornerFrames)
        return m_cornerFrames;
    struct Frame {
        vec3 position;
        uint32_t tangent;
    };
    const Mesh& mesh = m_surface.scene().model->mesh;
    const std::vector<vec4> tangents = cornerTangents(mesh, cornerNormals(mesh));
    std::vector<Frame> frames(tangents.size());
    parallelFor(frames.size(), [&](size_t corner) {
        frames[corner] = {mesh.corner(corner / 3, static_cast<int>(corner % 3)), packNormal(tangents[corner])};
    });
    return m_cornerFrames = Texture::buffer(Format::Rgba32Ui, std::as_bytes(std::span(frames)));
}

} // namespace spolvero
