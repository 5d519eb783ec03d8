#include "render/easel.h"

#include "geometry/udim.h"
#include "paint/brush_applicator.h"
#include "render/preparation.h"

namespace spolvero {
namespace {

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

} // namespace

struct Easel::State : Workbench {
    Pane solid{*this};
    Pane flat{*this};
    Pane* pane = &solid;
    std::unique_ptr<Stroke> stroke;
    std::shared_ptr<Applicator> applicator;
    Pane* strokePane = nullptr;
    LayerId activeLayer = 0;
    Preparation preparation;

    std::array<Pane*, 2> panes() { return {&solid, &flat}; }

    const Target& picture(const ViewStyle& style, double seconds = std::numeric_limits<double>::infinity()) {
        displays->updateStroke(stroke.get());
        for (const PageKey& key : displays->catchUp(stroke.get(), seconds)) {
            for (Pane* each : panes())
                each->shadeAgain(key);
        }
        displays->updateLevels();
        return pane->picture(style);
    }

    void showStrokeChanges() {
        for (const auto& [key, part] : stroke->takeChanges()) {
            displays->invalidate(key, part);
            (strokePane == &solid ? flat : solid).shadeAgain(key);
        }
    }

    void forgetStroke() {
        stroke.reset();
        applicator.reset();
    }

    void dropStroke() {
        if (!stroke)
            return;
        stroke->clear();
        showStrokeChanges();
        strokePane->shadeAgain(Pane::everywhere);
        forgetStroke();
    }

    /// Gives a hit the values of all layers together, where its part has a texture.
    void readChannels(SurfaceHit& hit) {
        const Part& part = document.model->mesh.parts[document.model->mesh.partOf(hit.triangle)];
        const TextureSet& set = document.sets[part.material];
        const Canvas canvas{static_cast<int>(part.material), set.udim ? udimOfSquare(glm::floor(hit.uv)) : firstUdim};
        if (!part.hasUvs || !std::ranges::contains(set.tiles, canvas.udim))
            return;
        const ivec2 texel = texelOfUv(hit.uv, set.size);
        const PagePart one{static_cast<TileMask>(1 << slotOfTile(texel / tileSide)),
                           {texel % pageSide, texel % pageSide}};
        const Target flattened(ivec2(pageSide), Format::Rgba32F);
        for (const Channel channel : document.channelsOf(canvas.set)) {
            compositor.flatten({canvas.in(channel), texel / pageSide}, one, flattened.framebuffer,
                               Compositor::Output::Straight, stroke.get());
            vec4 value(0);
            flattened.framebuffer.read({texel % pageSide, ivec2(1)}, &value);
            (channel == Channel::BaseColour ? hit.colour : hit.otherChannels[channel]) = value;
        }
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
    const bool keepsMesh = state.surface.hasMeshOf(document);
    Document withOldLayers = document;
    withOldLayers.layers = state.document.layers;
    const bool onlyLayers = withOldLayers == state.document;
    if (!state.surface.hasTexelsOf(document)) {
        state.previewCover.reset();
        state.displays.reset();
    }
    state.surface.setDocument(document);
    state.compositor.setDocument(document);
    if (state.displays)
        state.displays->invalidate(state.document, document);
    else
        state.displays = std::make_unique<DisplayTextures>(state.gpu, state.compositor, state.surface, document);
    state.document = document;
    for (Pane* pane : state.panes())
        keepsMesh ? pane->documentChanged(onlyLayers) : pane->invalidate(Pane::Stage::Surface);
    state.preparation.flattenAgain();
}

void Easel::setActiveLayer(LayerId layer) {
    if (std::exchange(m_state->activeLayer, layer) != layer)
        m_state->preparation.flattenAgain();
    m_state->compositor.setFocus(layer);
}

void Easel::setView(const View& view) {
    m_state->pane = view.flatSet ? &m_state->flat : &m_state->solid;
    m_state->pane->setView(view);
}

void Easel::setPhotoPreview(const std::optional<PhotoPreview>& preview) {
    m_state->solid.setPreview(preview);
}

Box<ivec2> Easel::refresh(Image& frame, const ViewStyle& style, double seconds) {
    State& state = *m_state;
    if (!state.pane->isReady())
        return {};
    const GpuTurn turn(state.gpu);
    const Target& picture = state.picture(style, seconds);
    Rectangle area = state.pane->takeShadedArea();
    if (frame.size() != picture.texture.size()) {
        frame = Image(picture.texture.size(), SampleType::Byte);
        area = {ivec2(0), frame.size()};
    }
    if (area.size.x == 0 || area.size.y == 0)
        return {};
    picture.framebuffer.readBlueFirst(area, frame.row(area.corner.y) + area.corner.x * frame.pixelBytes(),
                                      frame.size().x);
    return {area.corner, area.corner + area.size - 1};
}

bool Easel::isComplete() const {
    return !m_state->displays || !m_state->displays->hasBacklog();
}

Image Easel::snapshot(const ViewStyle& style) {
    if (!m_state->pane->isReady())
        return {};
    const GpuTurn turn(m_state->gpu);
    const Target& picture = m_state->picture(style);
    Image image(picture.texture.size(), SampleType::Byte);
    picture.framebuffer.read({ivec2(0), image.size()}, image.row(0));
    return image;
}

std::optional<SurfaceHit> Easel::pick(dvec2 pixel) {
    State& state = *m_state;
    if (!state.pane->isReady())
        return std::nullopt;
    const GpuTurn turn(state.gpu);
    const ViewBuffers& buffers = state.pane->buffers();
    std::optional<SurfaceHit> hit = buffers.pick(state.pane->scene(), glm::floor(pixel));
    if (hit)
        state.readChannels(*hit);
    return hit;
}

void Easel::beginStroke(const Brush& brush, LayerId layer, StrokeTarget target) {
    beginStroke(brushApplicator(brush), layer, target);
}

void Easel::beginStroke(std::shared_ptr<Applicator> applicator, LayerId layer, StrokeTarget target) {
    State& state = *m_state;
    state.dropStroke();
    if (!state.pane->isReady() || !state.document.layer(layer))
        return;
    setActiveLayer(layer);
    state.stroke = std::make_unique<Stroke>(state.document, layer, target, applicator->ink());
    state.applicator = std::move(applicator);
    state.strokePane = state.pane;
}

void Easel::extendStroke(const StrokePoint& point) {
    State& state = *m_state;
    if (!state.stroke)
        return;
    const GpuTurn turn(state.gpu);
    state.strokePane->shadeAgain(state.applicator->extend(state.strokePane->paintContext(), *state.stroke, point));
    state.showStrokeChanges();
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
    state.strokePane->shadeAgain(state.applicator->finish(state.strokePane->paintContext(), *state.stroke));
    state.showStrokeChanges();
    state.displays->updateStroke(state.stroke.get());
    Document painted = state.document;
    const bool changed = state.stroke->applyTo(painted, state.gpu, state.compositor.layerPages());
    state.forgetStroke();
    for (Pane* pane : state.panes())
        pane->documentChanged(true);
    if (!changed)
        return std::nullopt;
    // The displays already show the new document, unless a high pass has yet to blur the stroke.
    if (hasHighPass(painted))
        state.displays->invalidate(state.document, painted);
    state.document = painted;
    state.compositor.setDocument(painted);
    return painted;
}

void Easel::cancelStroke() {
    m_state->dropStroke();
}

void Easel::use(const std::function<void(const PaintContext&)>& work) {
    if (!m_state->pane->isReady())
        return;
    const GpuTurn turn(m_state->gpu);
    work(m_state->pane->paintContext());
}

bool Easel::prepareForPainting(vec2 near) {
    State& state = *m_state;
    if (!state.pane->isReady() || state.stroke)
        return false;
    const GpuTurn turn(state.gpu);
    return state.preparation.step(state, *state.pane, near);
}

void Easel::finish() {
    State& state = *m_state;
    const GpuTurn turn(state.gpu);
    if (state.displays)
        state.displays->updateStroke(state.stroke.get());
    state.gpu.finish();
}

} // namespace spolvero
