#pragma once

#include "bake/gpu_mesh.h"
#include "bake/projector_faces.h"
#include "geometry/texel_map.h"
#include "gpu/gpu.h"

namespace spolvero {

struct ProjectorOptions {
    double maxTheta = std::numbers::pi;
    int longestSide = 4096; ///< Of the depth and id pictures.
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
    void aim(Gpu& gpu, const GpuMesh& mesh, const Camera& camera, const ProjectorOptions& options);

    const Camera& camera() const { return m_camera; }
    const ProjectorFaces& faces() const { return m_faces; }
    Defines defines() const;
    void bind(const Program& program) const;

    /// False only when nothing in the box can land in the frame.
    bool maySee(const Box3& box) const;
    /// False only when all of a tile's surface faces away.
    bool mayFace(const TileExtent& extent) const;
    /// Holds the pixels of all of the box that lands in the frame.
    Box2 boundsInFrame(const Box3& box) const;

private:
    void loadLens(const SharedLens& lens, const ProjectorFaces& faces);
    bool faceMaySee(size_t face, const Box3& box) const;

    Camera m_camera;
    ProjectorFaces m_faces;
    std::vector<glm::mat3> m_faceFromWorld;
    double m_thetaLimit = 0;
    float m_farDepth = 1;
    vec2 m_lensNodeStep{1};
    Texture m_lensPixels;
    Texture m_lensSlopes;
    Texture m_depths;
    Texture m_ids;
    std::vector<Framebuffer> m_framebuffers;
};

} // namespace spolvero
