#include "shapes/shape_pass.h"

#include "image/image_operations.h"
#include "shapes/shape_field.h"
#include "shapes/stand_in_previews.h"

#include <algorithm>
#include <epoxy/gl.h>

namespace spolvero {
namespace {

constexpr float nothing = 1e30F;
constexpr int anySide = std::numeric_limits<int>::max();

/// One face of a frustum, drawn to a picture of some size.
struct FaceRays {
    const Frustum& frustum;
    size_t face;
    ivec2 size;

    dvec2 planePerPixel() const { return frustum.faces().extent() / dvec2(size); }
    bool isOrthographic() const { return frustum.camera().lens->isOrthographic(); }

    /// For shapes/rays.glsl.
    void bind(const Program& program) const {
        const glm::dmat3 axes = glm::transpose(frustum.faceFromWorld(face));
        const dvec3 position = frustum.camera().pose.position;
        glm::dmat3 onPlane(axes[0] * planePerPixel().x, axes[1] * planePerPixel().y,
                           axes * dvec3(frustum.faces().corner, 0));
        onPlane[2] += isOrthographic() ? position : axes[2];
        const glm::dmat3 shared(dvec3(0), dvec3(0), isOrthographic() ? axes[2] : position);
        program.set("originFromPixel", glm::mat3(isOrthographic() ? onPlane : shared))
            .set("directionFromPixel", glm::mat3(isOrthographic() ? shared : onPlane));
    }

    /// The pixels that a box may cover; empty when there are none.
    Box2 areaOf(const Transform& box) const {
        std::array<dvec3, 8> corners{};
        double deepest = 0;
        for (int i = 0; i < 8; ++i) {
            corners[i] = frustum.faceFromWorld(face) * (dvec3(box.corner(i)) - frustum.camera().pose.position);
            deepest = std::max(deepest, corners[i].z);
        }
        const double near = 1e-7 * deepest;
        Box<dvec2> onPlane;
        const auto add = [&](dvec3 point) { onPlane.add(dvec2(point) / (isOrthographic() ? 1 : point.z)); };
        for (int i = 0; i < 8; ++i) {
            if (!(corners[i].z > near))
                continue;
            add(corners[i]);
            for (const int along : {1, 2, 4}) {
                if (const dvec3 other = corners[i ^ along]; other.z <= near)
                    add(glm::mix(other, corners[i], (near - other.z) / (corners[i].z - other.z)));
            }
        }
        const auto pixelAt = [&](dvec2 plane) {
            return glm::clamp((plane - frustum.faces().corner) / planePerPixel(), dvec2(0), dvec2(size));
        };
        const Box2 area{glm::floor(pixelAt(onPlane.low)), glm::ceil(pixelAt(onPlane.high))};
        return !onPlane.empty() && area.low.x < area.high.x && area.low.y < area.high.y ? area : Box2();
    }
};

void drawWithin(const Gpu& gpu, const Box2& area) {
    const Scissor scissor({ivec2(area.low), ivec2(area.size())});
    gpu.draw();
}

std::vector<SharedShape> visibleShapesOf(const Document& document) {
    std::vector<SharedShape> visible;
    std::ranges::copy_if(document.shapes, std::back_inserter(visible), &Shape::visible);
    return visible;
}

} // namespace

struct ShapePass::State {
    /// A shape on a face.
    struct Patch {
        const Shape* shape;
        size_t face;
        Box2 area;
    };

    Texture depths;
    Texture normals;
    Texture colours;
    Texture nearest;
    std::vector<Framebuffer> marched;
    std::vector<Framebuffer> coloured;
    Box2 area;
    std::unique_ptr<StandInPreviews> previews;

    void fit(ivec2 size, int faces, bool withLooks) {
        if (depths.size() == size && std::ssize(marched) == faces && coloured.empty() != withLooks)
            return;
        marched.clear();
        coloured.clear();
        depths = Texture::array(size, faces, Format::Rg32F);
        nearest = Texture::array(size, faces, Format::Depth32F);
        normals = withLooks ? Texture::array(size, faces, Format::Rgba16) : Texture();
        colours = withLooks ? Texture::array(size, faces, Format::Rgba8) : Texture();
        for (int face = 0; face < faces; ++face) {
            marched.push_back(withLooks ? Framebuffer({&depths, &normals, &colours, &nearest}, 0, face)
                                        : Framebuffer({&depths, &nearest}, 0, face));
            if (withLooks)
                coloured.push_back(Framebuffer({&colours}, 0, face));
        }
    }

    /// With a document, their looks too.
    std::vector<Patch> march(Gpu& gpu, Shapes shapes, const Frustum& frustum, int longestSide,
                             const Document* document = nullptr, vec4 sectionPlane = {0, 0, 0, 1}) {
        const ivec2 size = fitWithin(frustum.faces().size, longestSide);
        const size_t faces = frustum.faces().faceFromCamera.size();
        std::vector<Patch> patches;
        area = {};
        float typicalDepth = 0;
        for (const SharedShape& shape : shapes) {
            const Transform bound = shape->boundTransform();
            for (size_t face = 0; face < faces; ++face) {
                const Box2 covered = FaceRays{frustum, face, size}.areaOf(bound);
                if (covered.empty())
                    continue;
                patches.push_back({shape.get(), face, covered});
                area.add(covered);
                typicalDepth =
                    std::max(typicalDepth, glm::length(bound.scale) +
                                               glm::distance(bound.position, vec3(frustum.camera().pose.position)));
            }
        }
        if (patches.empty())
            return patches;
        fit(size, static_cast<int>(faces), document != nullptr);
        for (const Framebuffer& framebuffer : marched)
            framebuffer.clear(vec4(nothing, -1, 0, 0));
        for (const auto& [shape, face, covered] : patches) {
            const Program* program = useField(gpu, "shapes/march.frag", *shape, {document ? "LOOKS" : ""});
            if (!program)
                continue;
            FaceRays{frustum, face, size}.bind(*program);
            const vec3 scale = shape->transform.safeScale();
            program->set("sectionPlane", sectionPlane)
                .set("objectPerMesh", 1 / std::max({scale.x, scale.y, scale.z}))
                .set("typicalDepth", typicalDepth)
                .set("shapeId", static_cast<float>(shape->id))
                .set("shapeColour", document ? plainColourOf(*document, *shape) : shape->colour);
            marched[face].bind();
            glEnable(GL_DEPTH_TEST);
            drawWithin(gpu, covered);
            glDisable(GL_DEPTH_TEST);
        }
        return patches;
    }
};

ShapePass::ShapePass() : m_state(std::make_unique<State>()) {}

ShapePass::~ShapePass() = default;

void ShapePass::drawLooks(Gpu& gpu, const Document& document, const GpuMesh& mesh, const Projector& projector,
                          const std::optional<dvec4>& sectionPlane) {
    State& state = *m_state;
    for (const auto& [shape, face, covered] : state.march(gpu, visibleShapesOf(document), projector.frustum(), anySide,
                                                          &document, sectionPlane.value_or(dvec4(0, 0, 0, 1)))) {
        if (!shape->previewedLayer)
            continue;
        if (!state.previews)
            state.previews = std::make_unique<StandInPreviews>();
        const Program* program = state.previews->use(gpu, document, mesh, *shape);
        if (!program)
            continue;
        FaceRays{projector.frustum(), face, state.depths.size()}.bind(*program);
        program->set("shapeDepths", state.depths)
            .set("shapeNormals", state.normals)
            .set("drawnFace", static_cast<int>(face))
            .set("shapeId", static_cast<float>(shape->id))
            .set("shapeColour", shape->colour);
        state.coloured[face].bind();
        drawWithin(gpu, covered);
    }
}

void ShapePass::drawDepths(Gpu& gpu, Shapes shapes, const Frustum& frustum, int longestSide) {
    m_state->march(gpu, shapes, frustum, longestSide);
}

const Box2& ShapePass::area() const {
    return m_state->area;
}

void ShapePass::bind(const Program& program) const {
    if (empty())
        return;
    program.set("shapeDepths", m_state->depths);
    if (m_state->normals)
        program.set("shapeNormals", m_state->normals).set("shapeColours", m_state->colours);
}

const Texture& ShapePass::depths() const {
    return m_state->depths;
}

const Texture& ShapePass::normals() const {
    return m_state->normals;
}

const Texture& ShapePass::colours() const {
    return m_state->colours;
}

bool shapesLookAlike(const Document& a, const Document& b) {
    const auto previewsAlike = [&](const SharedShape& shape) {
        const Layer* first = a.layer(shape->previewedLayer);
        const Layer* second = b.layer(shape->previewedLayer);
        return first && second ? first->fill == second->fill && first->photos == second->photos : first == second;
    };
    return a.shapes == b.shapes && std::ranges::all_of(a.shapes, previewsAlike);
}

} // namespace spolvero
