#pragma once

#include "bake/photo_texture.h"
#include "document/shape.h"
#include "patterns/pattern_shader.h"

namespace spolvero {

/// Sets up the programs that show a fill or a photo on a shape.
class StandInPreviews {
public:
    /// Puts the shape's program in use, with all uniforms set but those of shapes/stand_in.glsl. Null when it has
    /// nothing to show but its colour.
    const Program* use(Gpu& gpu, const Document& document, const GpuMesh& mesh, const Shape& shape);

private:
    struct LoadedPhoto {
        PhotoFile file;
        bool isReadable = false;
        PhotoTexture texture;
        Projector projector;
        double maxTheta = 0;
    };

    const Program* useFill(Gpu& gpu, const Layer& layer, const Shape& shape);
    const Program* usePhoto(Gpu& gpu, const GpuMesh& mesh, const PhotoSet& set, const Shape& shape);

    PatternShader m_patterns;
    std::map<uint32_t, LoadedPhoto> m_photos; // by shape
};

/// The shape's own, or that of the plain fill that it previews.
vec3 plainColourOf(const Document& document, const Shape& shape);

} // namespace spolvero
