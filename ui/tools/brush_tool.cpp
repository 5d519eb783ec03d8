#include "tools/brush_tool.h"

#include "commands/back_faces.h"
#include "conversions.h"
#include "main_window.h"
#include "scan/unwrap_commands.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

namespace spolvero {

void BrushSettings::setBrush(const Brush& brush) {
    m_brush = brush;
    m_brush.radius = std::clamp(brush.radius, smallestRadius, largestRadius);
    m_brush.hardness = std::clamp(brush.hardness, 0.0F, 1.0F);
    Q_EMIT changed();
}

void BrushSettings::setColour(vec3 colour) {
    m_brush.colour = colour;
    Q_EMIT changed();
}

void pickColour(MainWindow& window, BrushSettings& settings, QPointF position) {
    if (const std::optional<SurfaceHit> hit = window.viewport().pick(position))
        settings.setColour(hit->colour);
}

BrushTool::BrushTool(MainWindow& window, BrushSettings& settings, Mode mode)
    : m_window(window), m_settings(settings), m_mode(mode) {
    connect(&settings, &BrushSettings::changed, this, [this] { moveOutline(m_outline); });
}

QString BrushTool::hint() const {
    const QString use = m_mode == Mode::Paint   ? tr("Drag: paint   ·   Ctrl+click: pick a colour")
                        : m_mode == Mode::Erase ? tr("Drag: erase from the active layer")
                                                : tr("Drag: hide the active layer   ·   Ctrl+drag: show it again");
    return tr("%1   ·   [ and ]: size   ·   Alt+drag or middle button: orbit, with Shift: pan   ·   Wheel: zoom   ·   "
              "F: frame")
        .arg(use);
}

void BrushTool::activate() {
    const Viewport& viewport = m_window.viewport();
    if (viewport.underMouse())
        moveOutline(viewport.mapFromGlobal(QCursor::pos()));
    Q_EMIT activated();
}

void BrushTool::hover(const Pointer& pointer) {
    moveOutline(pointer.position);
}

void BrushTool::leave() {
    moveOutline(std::nullopt);
}

void BrushTool::press(const Pointer& pointer) {
    const bool control = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (m_mode == Mode::Paint && control)
        return pickColour(m_window, m_settings, pointer.position);

    const Editor& editor = m_window.editor();
    const Layer* active = editor.activeLayer();
    const bool paints = m_mode == Mode::Paint && !pointer.eraserEnd;
    Document document = editor.document();
    Brush brush = m_settings.brush();
    m_stroke = {.layer = active ? active->id : 0, .start = pointer.position};

    if (paints && (!active || active->photos)) {
        m_stroke.onNewLayer = true;
        m_stroke.layer = insertLayer(document, {.name = editor.newPaintLayerName()}, m_stroke.layer);
    } else if (!canChange(active)) {
        return;
    }
    // A photo layer's pixels are baked again and again, so erasing it must go into its mask.
    if (m_mode == Mode::Mask || (!paints && active->photos)) {
        m_stroke.target = StrokeTarget::Mask;
        m_stroke.label = tr("Paint Mask");
        brush.erases = m_mode == Mode::Mask ? control || pointer.eraserEnd : control;
    } else {
        m_stroke.label = paints ? tr("Paint") : tr("Erase");
        brush.erases = !paints;
    }
    m_window.viewport().beginStroke(document, brush, m_stroke.layer, m_stroke.target);
    drag(pointer);
}

bool BrushTool::canChange(const Layer* layer) {
    if (!layer) {
        m_window.notices().flash(
            tr("There is no layer to erase or mask yet. The model's own texture is never changed."));
    } else if (!layer->visible) {
        m_window.notices().flash(tr("“%1” is hidden. Show it, or choose another layer.").arg(toQString(layer->name)));
    }
    return layer && layer->visible;
}

void BrushTool::drag(const Pointer& pointer) {
    m_window.viewport().extendStroke(pointer);
    moveOutline(pointer.position);
}

void BrushTool::release(const Pointer&) {
    if (!m_window.viewport().isStroking())
        return;
    if (const std::optional<Document> painted = m_window.viewport().endStroke())
        commit(*painted);
    else
        explainEmptyStroke(m_stroke.start);
}

void BrushTool::commit(const Document& painted) {
    const Layer& layer = *painted.layer(m_stroke.layer);
    if (m_stroke.onNewLayer)
        return m_window.editor().addLayer(m_stroke.label, layer);
    // Only what the stroke touched is taken over, since a bake may have finished while it went on.
    const auto images = m_stroke.target == StrokeTarget::Mask ? &Layer::mask : &Layer::pixels;
    m_window.editor().edit(m_stroke.label, [&](Document& next) { next.layer(layer.id)->*images = layer.*images; });
}

void BrushTool::explainEmptyStroke(QPointF position) {
    const std::optional<SurfaceHit> hit = m_window.viewport().pick(position);
    if (!hit)
        return;
    const Document& document = m_window.editor().document();
    const Mesh& mesh = document.model->mesh;
    const size_t part = mesh.partOf(hit->triangle);
    const Camera& eye = m_window.viewport().navigator().view().camera;
    const dvec3 ray = eye.lens->isOrthographic() ? eye.pose.forward() : hit->position - eye.pose.position;
    const bool seesBack = (glm::dot(mesh.faceNormal(hit->triangle), ray) > 0) != document.parts[part].flipped;

    if (!mesh.parts[part].hasUvs)
        unwrapForPainting(m_window, part);
    else if (seesBack && !document.parts[part].twoSided && m_settings.brush().cullBackFaces)
        offerBackFaceRemedies(m_window, tr("The brush met only back faces."), part);
}

void BrushTool::resize(double pixels) {
    Brush brush = m_settings.brush();
    brush.radius += static_cast<float>(pixels);
    m_settings.setBrush(brush);
}

bool BrushTool::cancel() {
    const bool wasStroking = m_window.viewport().isStroking();
    m_window.viewport().cancelStroke();
    return wasStroking;
}

void BrushTool::moveOutline(const std::optional<QPointF>& position) {
    const double reach = m_settings.brush().radius + 3;
    m_outline = position;
    m_window.viewport().updateOverlays(m_outlineArea);
    m_outlineArea = position ? QRectF(*position, QSizeF()).adjusted(-reach, -reach, reach, reach) : QRectF();
    m_window.viewport().updateOverlays(m_outlineArea);
}

void BrushTool::paintOverlay(QPainter& painter) {
    if (!m_outline)
        return;
    const Brush& brush = m_settings.brush();
    drawRing(painter, *m_outline, brush.radius);
    if (const double core = brush.radius * brush.hardness; core > 4 && core < brush.radius - 3)
        drawRing(painter, *m_outline, core, QColor(255, 255, 255, 70));
}

} // namespace spolvero
