#pragma once

#include "document/lighting.h"
#include "shapes/shape_pass.h"

namespace spolvero {

/// What each light sees, for lighting/shadow.frag. A map is drawn again only when its light or the scene moves.
class ShadowMaps {
public:
    /// Always with the same mesh. Says whether any map changed.
    bool update(Gpu& gpu, const GpuMesh& mesh, Shapes shapes, std::span<const Light> lights,
                const std::optional<dvec4>& sectionPlane);
    bool empty() const { return m_maps.empty(); }

    /// Adds each light's shadow to its channel of the bound framebuffer, for the textures of a ViewBuffers.
    void draw(Gpu& gpu, const Texture& surfacePoints, const Texture& normals) const;

private:
    struct Map {
        Light light;
        Projector projector;
        ShapePass shapes;
    };

    std::map<int, Map> m_maps; // by the light's index
    std::vector<std::shared_ptr<const Shape>> m_shapes;
    std::optional<dvec4> m_sectionPlane;
};

} // namespace spolvero
