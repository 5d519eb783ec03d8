#include "tools/brush_tool.h"

#include "conversions.h"
#include "main_window.h"
#include "paint/brush_applicator.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

namespace spolvero {

void pickColour(MainWindow& window, BrushSettings& settings, QPointF position) {
    if (const std::optional<SurfaceHit> hit = window.toolViewport().pick(position))
        settings.setColour(hit->colour);
}

BrushTool::BrushTool(MainWindow& window, BrushSettings& settings, Mode mode)
    : m_window(window), m_settings(settings), m_mode(mode), m_stroke(window) {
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
    const Viewport& viewport = m_window.toolViewport();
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

    const bool paints = m_mode == Mode::Paint && !pointer.eraserEnd;
    const bool shows = control || (m_mode == Mode::Mask && pointer.eraserEnd);
    const auto intent = m_mode == Mode::Mask ? LayerStroke::Intent::Mask
                        : paints             ? LayerStroke::Intent::Add
                                             : LayerStroke::Intent::Erase;
    const Layer* active = m_window.editor().activeLayer();
    const bool onMask =
        m_mode == Mode::Mask || m_window.editor().editsMask() || (!paints && active && !active->isPaintLayer());
    m_stroke.begin(onMask   ? tr("Paint Mask")
                   : paints ? tr("Paint")
                            : tr("Erase"),
                   intent, [&](LayerId, StrokeTarget target) {
                       Brush brush = m_settings.brush();
                       brush.radius *= static_cast<float>(m_window.toolViewport().pixelRatio());
                       brush.erases = !paints && target == StrokeTarget::Pixels;
                       if (target == StrokeTarget::Mask) {
                           brush.paintsColour = true;
                           brush.colour = paints ? brush.colour : vec3(shows ? 1 : 0);
                       }
                       return brushApplicator(brush);
                   });
    drag(pointer);
}

void BrushTool::drag(const Pointer& pointer) {
    m_stroke.extend(pointer);
    moveOutline(pointer.position);
}

void BrushTool::release(const Pointer&) {
    m_stroke.finish();
}

void BrushTool::resize(double pixels) {
    Brush brush = m_settings.brush();
    brush.radius += static_cast<float>(pixels);
    m_settings.setBrush(brush);
}

bool BrushTool::cancel() {
    return m_stroke.cancel();
}

void BrushTool::moveOutline(const std::optional<QPointF>& position) {
    const double reach = m_settings.brush().radius + 3;
    m_outline = position;
    m_window.toolViewport().updateOverlays(m_outlineArea);
    m_outlineArea = position ? QRectF(*position, QSizeF()).adjusted(-reach, -reach, reach, reach) : QRectF();
    m_window.toolViewport().updateOverlays(m_outlineArea);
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
