#include "render/easel.h"

#include "bake/stroke.h"
#include "geometry/udim.h"
#include "render/preview_cover.h"
#include "render/view_overlay.h"
#include "render/view_shading.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr size_t surfaceBudget = megabytes(512);
constexpr int largestViewSide = 16000;
const Box2 wholeView{vec2(0), vec2(largestViewSide)};

/// Each stage of the picture depends on those before it.
enum class Stage : uint8_t { Projector, Buffers, Overlay, Done };

/// Claims the context's state for one call.
class GpuTurn {
public:
    explicit GpuTurn(const Gpu& gpu) : m_gpu(gpu) { gpu.resetState(); }
    ~GpuTurn() { m_gpu.releaseState(); }
    GpuTurn(const GpuTurn&) = delete;
    GpuTurn& operator=(const GpuTurn&) = delete;

private:
    const Gpu& m_gpu;
};

/// All that depends on the mesh's UVs and the textures' sizes.
struct Canvases {
    TexelMaps maps;
    SurfacePages surface;
    DisplayTextures displays;
    std::unique_ptr<PreviewCover> previewCover;

    Canvases(Gpu& gpu, Compositor& compositor, const Document& document)
        : maps(document), surface(maps, surfaceBudget), displays(gpu, compositor, maps, document) {}
};

} // namespace

struct Easel::State {
    Gpu gpu;
    Compositor compositor{gpu};
    Document document;
    View view;
    ViewStyle style;

    std::unique_ptr<GpuMesh> mesh;
    std::unique_ptr<Canvases> canvases;
    Projector projector;
    std::unique_ptr<ViewCache> viewCache;
    std::unique_ptr<Stroke> stroke;

    ViewBuffers buffers;
    ViewOverlay overlay;
    const Texture* overlayPicture = nullptr;
    ViewShading shading;
    Stage firstStale = Stage::Projector;
    Box2 staleArea;

    bool isReady() const { return canvases && mesh && view.camera.lens; }

    void invalidate(Stage stage) {
        firstStale = std::min(firstStale, stage);
        staleArea = wholeView;
        if (stage == Stage::Projector)
            viewCache.reset();
    }

    void updateThrough(Stage last) {
        if (firstStale == Stage::Projector) {
            const int side = view.camera.lens->isRectilinear() ? largestViewSide : Frustum::usualLongestSide;
            projector.aim(gpu, *mesh, Frustum(view.camera, std::numbers::pi, side),
                          {.seesHiddenParts = false, .sectionPlane = view.sectionPlane});
            firstStale = Stage::Buffers;
        }
        if (firstStale == Stage::Buffers && last >= Stage::Buffers) {
            buffers.resolve(gpu, *mesh, projector, style.pixelRatio);
            firstStale = Stage::Overlay;
        }
        if (firstStale == Stage::Overlay && last >= Stage::Overlay) {
            drawOverlay();
            firstStale = Stage::Done;
        }
    }

    LayerId previewedLayer() const { return overlay.preview().value_or(PhotoPreview()).layer; }

    void drawOverlay() {
        const Target* drawn = overlay.draw(gpu, document, *mesh, projector, buffers, style);
        overlayPicture = drawn ? &drawn->texture : nullptr;
        if (!drawn || !previewedLayer() || style.isDiagnostic())
            return;
        if (!canvases->previewCover)
            canvases->previewCover = std::make_unique<PreviewCover>(gpu, canvases->maps, document);
        canvases->previewCover->cut(document, previewedLayer(), buffers, drawn->framebuffer);
    }

    const Target& picture(const ViewStyle& wanted) {
        if (wanted != style)
            invalidate(wanted.pixelRatio != style.pixelRatio ? Stage::Buffers : Stage::Overlay);
        style = wanted;
        updateThrough(Stage::Overlay);
        canvases->displays.update(stroke.get());
        canvases->displays.updateLevels();
        if (!staleArea.empty())
            shading.shade(gpu, document, buffers, canvases->displays, overlayPicture, style,
                          std::exchange(staleArea, {}));
        return shading.picture();
    }

    void dropStroke() {
        if (!stroke)
            return;
        for (const auto& [key, tiles] : stroke->touchedTiles())
            canvases->displays.invalidate(key, PagePart::of(tiles));
        stroke.reset();
        staleArea = wholeView;
    }

    std::optional<vec3> colourAt(const SurfaceHit& hit) {
        const Part& part = document.model->mesh.parts[document.model->mesh.partOf(hit.triangle)];
        const TextureSet& set = document.sets[part.material];
        const Canvas canvas{static_cast<int>(part.material), set.udim ? udimOfSquare(glm::floor(hit.uv)) : firstUdim};
        if (!part.hasUvs || std::ranges::count(set.tiles, canvas.udim) == 0)
            return std::nullopt;
        const ivec2 texel = texelOfUv(hit.uv, set.size);
        const Target flattened(ivec2(pageSide), Format::Rgba32F);
        compositor.flatten({canvas, texel / pageSide}, 1 << slotOfTile(texel / tileSide), {flattened.framebuffer},
                           stroke.get());
        vec4 colour(0);
        flattened.framebuffer.read({texel % pageSide, ivec2(1)}, &colour);
        return colour;
    }
};

Easel::Easel() : m_state(std::make_unique<State>()) {
    m_state->gpu.releaseState();
}

Easel::~Easel() = default;

void Easel::setDocument(const Document& document) {
    State& state = *m_state;
    const GpuTurn turn(state.gpu);
    state.dropStroke();
    state.compositor.setDocument(document);
    if (!state.mesh || !state.mesh->matches(document)) {
        state.invalidate(Stage::Projector);
        state.overlay.forgetProjector();
        state.mesh.reset();
        state.mesh = std::make_unique<GpuMesh>(document);
    }
    if (state.canvases && state.canvases->maps.matches(document)) {
        state.canvases->displays.invalidate(state.document, document);
    } else {
        state.invalidate(Stage::Projector);
        state.canvases.reset();
        state.canvases = std::make_unique<Canvases>(state.gpu, state.compositor, document);
    }
    state.document = document;
    if (state.previewedLayer())
        state.invalidate(Stage::Overlay);
    state.staleArea = wholeView;
}

void Easel::setView(const View& view) {
    if (view == m_state->view)
        return;
    m_state->view = view;
    m_state->invalidate(Stage::Projector);
}

void Easel::setPhotoPreview(const std::optional<PhotoPreview>& preview) {
    if (preview == m_state->overlay.preview())
        return;
    m_state->overlay.setPreview(preview);
    m_state->invalidate(Stage::Overlay);
}

void Easel::draw(unsigned framebuffer, ivec2 size, const ViewStyle& style) {
    State& state = *m_state;
    if (!state.isReady())
        return;
    const GpuTurn turn(state.gpu);
    const Target& picture = state.picture(style);
    bindForeignFramebuffer(framebuffer, size);
    state.gpu.use("view/present.frag").set("picture", picture.texture).set("windowSize", vec2(size));
    state.gpu.draw();
}

Image Easel::snapshot(const ViewStyle& style) {
    if (!m_state->isReady())
        return {};
    const GpuTurn turn(m_state->gpu);
    const Target& picture = m_state->picture(style);
    Image image(picture.texture.size(), SampleType::Byte);
    picture.framebuffer.read({ivec2(0), image.size()}, image.row(0));
    return image;
}

std::optional<SurfaceHit> Easel::pick(dvec2 pixel) {
    State& state = *m_state;
    if (!state.isReady())
        return std::nullopt;
    const GpuTurn turn(state.gpu);
    state.updateThrough(Stage::Buffers);
    std::optional<SurfaceHit> hit = state.buffers.pick(state.document, glm::floor(pixel));
    if (hit)
        hit->colour = state.colourAt(*hit).value_or(hit->colour);
    return hit;
}

void Easel::beginStroke(const Brush& brush, LayerId layer, StrokeTarget target) {
    State& state = *m_state;
    if (!state.isReady())
        return;
    state.dropStroke();
    state.stroke = std::make_unique<Stroke>(brush, layer, target);
}

void Easel::extendStroke(const StrokePoint& point) {
    State& state = *m_state;
    if (!state.stroke)
        return;
    const GpuTurn turn(state.gpu);
    state.updateThrough(Stage::Projector);
    if (const SurfaceRules rules = state.stroke->rules(); !state.viewCache || state.viewCache->rules() != rules)
        state.viewCache =
            std::make_unique<ViewCache>(state.gpu, *state.mesh, state.canvases->maps, state.canvases->surface,
                                        state.projector, state.view.sectionPlane, rules);
    const Stroke::Change change = state.stroke->extend(state.gpu, *state.viewCache, point);
    for (const auto& [key, part] : change.parts)
        state.canvases->displays.invalidate(key, part);
    state.staleArea.add(change.inView);
}

Document Easel::documentWithStroke() {
    State& state = *m_state;
    const GpuTurn turn(state.gpu);
    Document document = state.document;
    if (state.stroke)
        state.stroke->applyTo(document, state.gpu, state.compositor.layerPages());
    return document;
}

std::optional<Document> Easel::endStroke() {
    State& state = *m_state;
    if (!state.stroke)
        return std::nullopt;
    const GpuTurn turn(state.gpu);
    // Once the displays show the whole stroke, they already show the new document.
    state.canvases->displays.update(state.stroke.get());
    Document painted = state.document;
    const bool changed = state.stroke->applyTo(painted, state.gpu, state.compositor.layerPages());
    state.stroke.reset();
    state.staleArea = wholeView;
    if (!changed)
        return std::nullopt;
    state.document = painted;
    state.compositor.setDocument(painted);
    return painted;
}

void Easel::cancelStroke() {
    m_state->dropStroke();
}

void Easel::finish() {
    State& state = *m_state;
    const GpuTurn turn(state.gpu);
    if (state.canvases)
        state.canvases->displays.update(state.stroke.get());
    state.gpu.finish();
}

} // namespace spolvero
