#pragma once

#include "lighting/illumination.h"
#include "lighting/shadow_maps.h"
#include "render/looks.h"
#include "render/workbench.h"

namespace spolvero {

/// All that a view needs of the workbench's document, wherever its camera stands.
class Scenery {
public:
    struct Changes {
        bool looks = false;
        bool shadows = false;
    };

    /// Make another when the surface has another mesh.
    Scenery(Workbench& bench, SceneSurface& surface, Illumination& illumination)
        : m_bench(bench), m_surface(surface), m_illumination(illumination) {}

    /// Cheap when nothing has changed. The displays must be up to date.
    Changes update(const ViewStyle& style, const std::optional<dvec4>& sectionPlane);

    Workbench& bench() const { return m_bench; }
    const std::optional<dvec4>& sectionPlane() const { return m_sectionPlane; }
    const Looks& looks() const { return m_looks; }
    /// Up to date only for a lit style, or with shapes.
    const Illumination& illumination() const { return m_illumination; }
    /// Null while there are none.
    const ShadowMaps* shadows() const { return m_hasShadows ? &m_shadows : nullptr; }
    /// Those that show now.
    const std::map<SceneItem, PreviewMaterial>& previews() const { return m_previews; }
    bool isFilm(SceneItem item) const;
    /// The visible shapes that show as soap films, or the others. The UV view and diagnostic views have none.
    std::vector<std::shared_ptr<const Shape>> shapes(bool films) const;
    /// What a canvas shows where it has no display texture.
    vec3 plainValue(Canvas canvas) const;
    /// For view/channels.glsl. Made when first asked for.
    const Texture& cornerFrames();

private:
    bool updateShapes(const ViewStyle& style);
    bool isSeeThrough(int set) const;
    std::vector<Looks::PartTraits> partTraits(bool lit) const;

    Workbench& m_bench;
    SceneSurface& m_surface;
    Illumination& m_illumination;
    std::optional<dvec4> m_sectionPlane;
    Looks m_looks;
    ShadowMaps m_shadows;
    bool m_hasShadows = false;
    std::map<SceneItem, PreviewMaterial> m_previews;
    Document m_shapesShown; // with those alone, and the layers that they preview
    Texture m_cornerFrames;
};

} // namespace spolvero
