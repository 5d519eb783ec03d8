#include "tools/brush_like_tool.h"

#include "conversions.h"
#include "main_window.h"
#include "paint/brush_applicator.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {
namespace {

constexpr double echoRadius = 3;
constexpr QColor faint(255, 255, 255, 90);

QRect around(QPointF centre, double radius) {
    return QRectF(centre, QSizeF()).adjusted(-radius - 3, -radius - 3, radius + 3, radius + 3).toAlignedRect();
}

} // namespace

BrushLikeTool::BrushLikeTool(MainWindow& window) : m_window(window), m_settings(window.brush()), m_stroke(window) {
    connect(&m_settings, &BrushSettings::changed, this, [this] {
        if (m_position)
            moveOutline(m_position, m_tether);
    });
    connect(&window.editor(), &Editor::opened, this, [this] { m_end.reset(); });
}

void BrushLikeTool::activate() {
    const Viewport& viewport = m_window.toolViewport();
    if (viewport.underMouse())
        moveOutline(viewport.mapFromGlobal(QCursor::pos()));
}

void BrushLikeTool::hover(const Pointer& pointer) {
    moveOutline(pointer.position, lineStart(pointer));
}

void BrushLikeTool::leave() {
    moveOutline(std::nullopt);
}

std::optional<QPointF> BrushLikeTool::lineStart(const Pointer& pointer) const {
    Viewport& viewport = m_window.toolViewport();
    if ((pointer.modifiers & (Qt::ShiftModifier | Qt::ControlModifier)) != Qt::ShiftModifier || !m_end ||
        m_end->viewport != &viewport)
        return std::nullopt;
    if (m_end->camera == viewport.navigator().view().camera)
        return m_end->position;
    return m_end->onSurface ? viewport.navigator().project(*m_end->onSurface) : std::nullopt;
}

void BrushLikeTool::press(const Pointer& pointer) {
    const std::optional<QPointF> from = lineStart(pointer);
    m_last = pointer;
    m_last.position = from.value_or(pointer.position);
    m_drawsLine = from.has_value();
    m_awaitsPressure = pointer.isPen && !m_drawsLine;
    pointer.eraserEnd ? startWithEraserEnd(Pointer(m_last)) : start(Pointer(m_last));
    if (!isStroking() || m_awaitsPressure)
        return;
    m_last.pressure = 1;
    m_stroke.extend(m_last);
    if (m_drawsLine) {
        m_last.position = pointer.position;
        m_stroke.extend(m_last);
    }
    moveOutline(pointer.position);
}

bool BrushLikeTool::beginStroke(const QString& label, LayerStroke::Intent intent,
                                const MakeApplicator& makeApplicator) {
    Viewport& viewport = m_window.toolViewport();
    viewport.setMoving(false); // or the brush would be measured in a moving view's coarse pixels
    Brush brush = m_settings.brushFor(viewport, m_last.position);
    if (!followsSymmetry())
        brush.symmetry = {};
    return m_stroke.begin(label, intent,
                          [&](LayerId layer, StrokeTarget target) { return makeApplicator(brush, layer, target); });
}

void BrushLikeTool::startWithEraserEnd(const Pointer& pointer) {
    beginErasing(LayerStroke::Intent::Erase, pointer.modifiers.testFlag(Qt::ControlModifier));
}

void BrushLikeTool::beginErasing(LayerStroke::Intent intent, bool shows) {
    const Layer* active = m_window.editor().activeLayer();
    const bool onMask =
        intent == LayerStroke::Intent::Mask || m_window.editor().editsMask() || (active && !active->isPaintLayer());
    beginStroke(onMask ? tr("Paint Mask") : tr("Erase"), intent, [&](Brush brush, LayerId, StrokeTarget target) {
        brush.erases = target == StrokeTarget::Pixels;
        brush.paintsColour |= target == StrokeTarget::Mask;
        brush.colour = vec3(shows ? 1 : 0);
        return brushApplicator(brush);
    });
}

void BrushLikeTool::drag(const Pointer& pointer) {
    if (!isStroking() || m_drawsLine)
        return moveOutline(pointer.position);
    // Tablets often report the first touch at full pressure, so the second one has its say.
    if (std::exchange(m_awaitsPressure, false)) {
        m_last.pressure = std::min(m_last.pressure, pointer.pressure);
        m_stroke.extend(m_last);
    }
    extend(pointer);
}

void BrushLikeTool::extend(const Pointer& pointer) {
    const double slack = m_settings.brush().stabiliser;
    const QLineF string(pointer.position, m_last.position);
    Pointer pulled = pointer;
    if (slack > 0)
        pulled.position = string.length() > slack ? string.pointAt(slack / string.length()) : m_last.position;
    m_last = pulled;
    m_stroke.extend(pulled);
    moveOutline(pulled.position, slack > 0 ? std::optional(pointer.position) : std::nullopt);
}

void BrushLikeTool::release(const Pointer&) {
    if (!isStroking())
        return;
    if (m_awaitsPressure)
        m_stroke.extend(m_last);
    // A tip that follows the stroke may still be waiting for a direction.
    if (m_settings.brush().angleSource == AngleSource::Stroke) {
        m_last.pressure = 0;
        m_stroke.extend(m_last);
    }
    Viewport& viewport = m_window.toolViewport();
    m_end = {&viewport, viewport.navigator().view().camera, m_last.position,
             placeOfBrush(m_settings.brush(), viewport, m_last.position).onSurface};
    m_stroke.finish();
}

void BrushLikeTool::resize(double pixels) {
    const double radius = m_position ? m_radius : m_settings.brush().radius;
    m_settings.scaleSize(static_cast<float>(std::max<double>(radius + pixels, BrushSettings::smallestRadius) / radius));
}

bool BrushLikeTool::cancel() {
    return m_stroke.cancel();
}

void BrushLikeTool::moveOutline(const std::optional<QPointF>& position, const std::optional<QPointF>& tether) {
    Viewport& viewport = m_window.toolViewport();
    m_position = position;
    m_tether = tether;
    m_echoes.clear();
    viewport.update(std::exchange(m_outlineArea, {}));
    if (!position)
        return;
    const Brush& brush = m_settings.brush();
    const bool isRepeated = followsSymmetry() && brush.symmetry.isOn();
    const bool needsSurface = brush.worldRadius > 0 || isRepeated;
    const BrushPlace place = needsSurface ? placeOfBrush(brush, viewport, *position) : BrushPlace{brush.radius, {}};
    m_radius = place.radius;
    m_outlineArea = around(*position, m_radius);
    if (tether)
        m_outlineArea += around(*position, 0).united(around(*tether, 0));
    const Symmetry symmetry = isRepeated && place.onSurface ? m_settings.symmetryIn(viewport) : Symmetry();
    for (const glm::dmat3& copy : symmetry.copies()) {
        if (const auto echo = viewport.navigator().project(symmetry.moved(place.onSurface.value_or(dvec3(0)), copy))) {
            m_echoes.push_back(*echo);
            m_outlineArea += around(*echo, echoRadius);
        }
    }
    viewport.update(m_outlineArea);
}

void BrushLikeTool::paintOverlay(QPainter& painter) {
    if (!m_position)
        return;
    const Brush& brush = m_settings.brush();
    const bool isFixed = brush.angleSource == AngleSource::Fixed && brush.angleJitter == 0;
    const auto drawRim = [&](double radius, const QColor& colour) {
        QPainterPath rim;
        rim.addEllipse(QPointF(), radius, radius * (isFixed ? brush.roundness : 1));
        drawOutline(painter, QTransform().rotateRadians(-brush.angle).map(rim).translated(*m_position), colour);
    };
    drawRim(m_radius, Qt::white);
    if (const double core = m_radius * brush.hardness; !brush.tip && core > 4 && core < m_radius - 3)
        drawRim(core, faint);
    for (const QPointF echo : m_echoes)
        drawRing(painter, echo, echoRadius);
    if (m_tether) {
        QPainterPath string(*m_tether);
        string.lineTo(*m_position);
        drawOutline(painter, string, faint);
    }
}

} // namespace spolvero
