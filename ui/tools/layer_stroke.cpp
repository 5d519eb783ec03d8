#include "tools/layer_stroke.h"

#include "camera/lens_description.h"
#include "commands/back_faces.h"
#include "conversions.h"
#include "gpu/headless_context.h"
#include "main_window.h"
#include "paint/applicator.h"
#include "render/easel.h"
#include "scan/unwrap_commands.h"
#include "tools/applicators.h"
#include "tools/brush_settings.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <bit>

namespace spolvero {

namespace {

/// On an easel of its own. Nothing when no texel changed.
std::optional<Layer> filledLayer(const Document& document, LayerId layer, StrokeTarget target, const Brush& brush,
                                 const SurfaceRegion& region, double texels, const Progress& progress) {
    double covered = 0;
    const auto reporting = [&](const PaintContext& context, const BindCoverage& bind) {
        region(context, [&](const PageKey& key, const PagePart& part) {
            progress.report(0.6 * std::min(covered / texels, 1.0));
            covered += std::popcount(part.tiles) * tileSide * tileSide;
            bind(key, part);
        });
    };
    const HeadlessContext context;
    Easel easel;
    easel.setDocument(document);
    easel.setView({{Pose(), pinholeLens(ivec2(16), dvec2(16), dvec2(8))}});
    easel.beginStroke(fillApplicator(brush, reporting), layer, target);
    easel.extendStroke({});
    const Layer filled = *easel.documentWithStroke().layer(layer);
    return filled == *document.layer(layer) ? std::nullopt : std::optional(filled);
}

} // namespace

std::optional<Document> LayerStroke::choosePlace(const QString& label, Intent intent, Preparation prepare) {
    const Editor& editor = m_window.editor();
    const Layer* active = editor.activeLayer();
    const bool takesPaint = active && active->isPaintLayer();
    const bool onMask = intent == Intent::Mask || editor.editsMask() || (intent == Intent::Erase && !takesPaint);
    Document document = editor.document();
    m_label = label;
    m_start.reset();
    m_layer = active ? active->id : 0;
    m_target = onMask ? StrokeTarget::Mask : StrokeTarget::Pixels;
    m_onNewLayer = !onMask && !takesPaint;
    if (m_onNewLayer)
        m_layer = insertLayer(document, {.name = editor.newPaintLayerName()}, m_layer);
    if (!canChange(document, document.layer(m_layer)))
        return std::nullopt;
    if (intent == Intent::Erase && !onMask && active->alphaLocked) {
        m_window.notices().flash(tr("“%1” has its transparency locked.").arg(toQString(active->name)));
        return std::nullopt;
    }
    m_prepare = std::move(prepare);
    if (m_prepare)
        m_prepare(document);
    return document;
}

bool LayerStroke::begin(const QString& label, Intent intent, const MakeApplicator& makeApplicator, Viewport* viewport,
                        Preparation prepare) {
    const std::optional<Document> document = choosePlace(label, intent, std::move(prepare));
    if (!document)
        return false;
    m_viewport = viewport ? viewport : &m_window.toolViewport();
    m_viewport->setMoving(false);
    m_window.easel().cancelStroke();
    m_viewport->useEasel([](Easel&) {});
    m_window.easel().beginStroke(
        *document, [&](Easel& easel) { easel.beginStroke(makeApplicator(m_layer, m_target), m_layer, m_target); });
    return isActive();
}

bool LayerStroke::isLong(double texels, const Brush& brush) {
    constexpr double mostAtOnce = 6e6;
    return texels * static_cast<double>(brush.values().size()) > mostAtOnce;
}

void LayerStroke::fill(const QString& label, Intent intent, const MakeBrush& makeBrush, const SurfaceRegion& region,
                       double texels) {
    const std::optional<Document> document = choosePlace(label, intent, {});
    if (!document)
        return;
    const Brush brush = makeBrush(m_layer, m_target);
    if (!isLong(texels, brush)) {
        // In the 3D view, because the UV view holds only one texture set.
        begin(
            label, intent, [&](LayerId, StrokeTarget) { return fillApplicator(brush, region); }, &m_window.viewport());
        extend({QPointF(-1, -1)});
        return finish();
    }
    m_window.jobs().start(
        label, JobKind::Blocking,
        [=, before = *document, layer = m_layer, target = m_target](const Progress& progress) {
            return filledLayer(before, layer, target, brush, region, texels, progress);
        },
        [stroke = std::make_shared<LayerStroke>(*this)](const std::optional<Layer>& filled) {
            if (filled)
                stroke->commit(*filled);
        });
}

bool LayerStroke::canChange(const Document& document, const Layer* layer) {
    const auto refuse = [&](const QString& reason) {
        m_window.notices().flash(reason);
        return false;
    };
    if (!layer)
        return refuse(tr("There is no layer to erase or mask yet. The model's own texture is never changed."));
    const QString name = toQString(layer->name);
    if (!document.shows(*layer))
        return refuse(tr("“%1” is hidden. Show it, or choose another layer.").arg(name));
    if (document.locks(*layer))
        return refuse(tr("“%1” is locked. Unlock it, or choose another layer.").arg(name));
    if (m_target == StrokeTarget::Mask && !layer->maskSettings.enabled)
        return refuse(tr("The mask of “%1” is switched off.").arg(name));
    return true;
}

void LayerStroke::extend(const Pointer& pointer) {
    if (!isActive())
        return;
    m_start = m_start.value_or(pointer.position);
    const StrokePoint point{toVector(pointer.position) * m_viewport->pixelRatio(), pointer.pressure,
                            toVector(pointer.tilt) * degree};
    m_viewport->useEasel([&](Easel& easel) { easel.extendStroke(point); });
    Q_EMIT m_window.easel().changed();
}

void LayerStroke::finish() {
    if (!isActive())
        return;
    if (const std::optional<Document> painted = m_window.easel().endStroke())
        commit(*painted->layer(m_layer));
    else if (m_start)
        explainEmptyStroke(*m_start);
}

bool LayerStroke::cancel() {
    const bool wasActive = isActive();
    m_window.easel().cancelStroke();
    return wasActive;
}

bool LayerStroke::isActive() const {
    return m_viewport && m_window.easel().isStroking();
}

void LayerStroke::commit(const Layer& painted) {
    if (m_onNewLayer) {
        m_window.editor().addLayer(m_label, painted);
        return m_prepare ? m_window.editor().catchUp(m_prepare) : void();
    }
    // Only what the stroke touched is taken over, since a bake may have finished while it went on.
    const auto images = m_target == StrokeTarget::Mask ? &Layer::mask : &Layer::pixels;
    m_window.editor().edit(m_label, [&](Document& next) {
        if (m_prepare)
            m_prepare(next);
        Layer& layer = *next.layer(m_layer);
        layer.*images = painted.*images;
        layer.maskSettings.added |= m_target == StrokeTarget::Mask;
    });
}

void LayerStroke::explainEmptyStroke(QPointF position) {
    const std::optional<SurfaceHit> hit = m_viewport->pick(position);
    if (!hit)
        return;
    if (m_window.editor().document().selection)
        return m_window.notices().flash(tr("Nothing changed. Tools work only within the selection."));
    if (m_viewport->isFlat())
        return;
    const Document& document = m_window.editor().document();
    const Mesh& mesh = document.model->mesh;
    const size_t part = mesh.partOf(hit->triangle);
    const Camera& eye = m_viewport->navigator().view().camera;
    const dvec3 ray = eye.lens->isOrthographic() ? eye.pose.forward() : hit->position - eye.pose.position;
    const bool seesBack = (glm::dot(mesh.faceNormal(hit->triangle), ray) > 0) != document.parts[part].flipped;

    if (!mesh.parts[part].hasUvs)
        unwrapForPainting(m_window, part);
    else if (seesBack && !document.parts[part].twoSided && m_window.brush().brush().cullBackFaces)
        offerBackFaceRemedies(m_window, tr("The brush met only back faces."), part);
}

} // namespace spolvero
