#pragma once

#include "bake/projector.h"

namespace spolvero {

using Shapes = std::span<const std::shared_ptr<const Shape>>;

/// Ray-marches shapes through the faces of a projector: a view's, a light's, a cube capture's or a photo's.
///
/// The result is arrays of textures with the size and the layers of the projector's own `faceDepths`, which a shader
/// reads through shapes/shape_buffers.glsl. Depths are in mesh units along the face's axis, as `Sight::inFace.z` and
/// `faceDepths * farDepth` are, and may lie beyond `farDepth`. Calls change the bound framebuffer and program.
class ShapePass {
public:
    ShapePass();
    ~ShapePass();

    /// Depth, normal and base colour of the document's visible shapes, with the patterns and photos that they preview.
    void drawLooks(Gpu& gpu, const Document& document, const GpuMesh& mesh, const Projector& projector,
                   const std::optional<dvec4>& sectionPlane = {});
    /// Depth alone of these shapes, visible or not, in a picture that is shrunk to at most `longestSide`.
    void drawDepths(Gpu& gpu, Shapes shapes, const Frustum& frustum, int longestSide);

    /// Whether the last call met no shape. It then cost nothing, and there is nothing to bind.
    bool empty() const { return area().empty(); }
    /// Holds the pixels, of any face, that may show a shape.
    const Box2& area() const;
    void bind(const Program& program) const;
    const Texture& depths() const;
    const Texture& normals() const;
    const Texture& colours() const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// Whether `drawLooks` gives the same for both.
bool shapesLookAlike(const Document& a, const Document& b);

} // namespace spolvero
