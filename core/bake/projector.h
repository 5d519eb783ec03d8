#pragma once

#include "bake/frustum.h"
#include "bake/gpu_mesh.h"
#include "gpu/gpu.h"

namespace spolvero {

struct ProjectorOptions {
    bool seesHiddenParts = true;
    std::optional<dvec4> sectionPlane;
};

/// Which surfaces take paint.
struct SurfaceRules {
    AngleFade angleFade;
    VisibilityTest visibility = VisibilityTest::Hybrid;
    bool cullBackFaces = true;

    /// From a Brush or ProjectionSettings.
    template <class Settings>
    static SurfaceRules of(const Settings& settings) {
        return {settings.angleFade, settings.visibility, settings.cullBackFaces};
    }
    Defines defines() const;
    void bind(const Program& program) const;

    bool operator==(const SurfaceRules&) const = default;
};

/// A camera on the GPU, for common/visibility.glsl: its lens, and the depth and triangle that each pixel sees.
/// Photos, the brush and the viewport each look through one.
class Projector {
public:
    /// Keeps its textures from one camera to the next where they fit.
    void aim(Gpu& gpu, const GpuMesh& mesh, const Frustum& frustum, const ProjectorOptions& options = {});

    const Frustum& frustum() const { return m_frustum; }
    const Camera& camera() const { return m_frustum.camera(); }
    Defines defines() const;
    void bind(const Program& program) const;
    /// Each pixel's triangle index plus one, or 0. Waits for the GPU.
    std::vector<uint32_t> readIds(size_t face) const;

private:
    void loadLens(const SharedLens& lens, const ProjectorFaces& faces);

    Frustum m_frustum;
    std::vector<glm::mat3> m_faceFromWorld;
    float m_farDepth = 1;
    vec2 m_lensNodeStep{1};
    Texture m_lensPixels;
    Texture m_lensSlopes;
    Texture m_depths;
    Texture m_ids;
    std::vector<Framebuffer> m_framebuffers;
};

} // namespace spolvero
