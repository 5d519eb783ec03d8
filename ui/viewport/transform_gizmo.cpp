#include "viewport/transform_gizmo.h"

#include "camera/ray.h"
#include "conversions.h"
#include "theme.h"
#include "viewport/axis_gizmo.h"
#include "viewport/gizmo_layout.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QPainter>
#include <glm/gtc/quaternion.hpp>

namespace spolvero {
namespace {

using Grip = TransformGizmo::Grip;

constexpr double knobReach = 10;
constexpr double lineReach = 7;
constexpr double turnStep = 15 * degree;
constexpr double smallestFactor = 0.01;

double distanceTo(const QPolygonF& line, QPointF position) {
    const dvec2 point = toVector(position);
    double nearest = glm::distance(point, toVector(line.front()));
    for (qsizetype i = 1; i < line.size(); ++i) {
        const dvec2 from = toVector(line[i - 1]);
        const dvec2 way = toVector(line[i]) - from;
        const double share = std::clamp(glm::dot(point - from, way) / std::max(glm::dot(way, way), 1e-9), 0.0, 1.0);
        nearest = std::min(nearest, glm::distance(point, from + share * way));
    }
    return nearest;
}

/// From `centre` to where a ray meets the plane through it.
dvec3 onPlane(const CameraRay& ray, dvec3 centre, dvec3 normal) {
    const dvec3 from = ray.origin - centre;
    return from - ray.direction * glm::dot(from, normal) / glm::dot(ray.direction, normal);
}

/// Radians. A ring that is seen edge-on turns by how far the pointer goes along it.
double turnBetween(const CameraRay& from, const CameraRay& to, dvec3 centre, dvec3 axis, double pixels) {
    constexpr double edgeOn = 0.25;
    constexpr double turnPerPixel = 1 * degree;
    const dvec3 sight = glm::normalize(from.direction);
    if (std::abs(glm::dot(sight, axis)) < edgeOn) {
        const dvec3 moved = onPlane(to, centre, sight) - onPlane(from, centre, sight);
        return pixels * turnPerPixel * glm::dot(glm::normalize(moved), glm::normalize(glm::cross(sight, axis)));
    }
    const dvec3 first = onPlane(from, centre, axis);
    const dvec3 second = onPlane(to, centre, axis);
    return std::atan2(glm::dot(glm::cross(first, second), axis), glm::dot(first, second));
}

void paintHandle(QPainter& painter, const GizmoLayout::Drawn& drawn, bool lit) {
    const auto [grip, axis] = drawn.handle;
    const QColor colour = lit                                          ? colours::accent.lighter(125)
                          : grip == Grip::Slide || grip == Grip::Scale ? colours::text
                                                                       : axisColours.at(axis);
    const double width = (grip == Grip::Scale ? 1 : 2) + (lit ? 1 : 0);
    painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 110), width + 2), QPen(colour, width)}) {
        painter.setPen(pen);
        painter.drawPolyline(drawn.line);
    }
    painter.setPen(QPen(colours::well, 1));
    painter.setBrush(colour);
    const QPointF end = drawn.line.back();
    if (grip == Grip::Slide) {
        painter.drawEllipse(end, 5.5, 5.5);
    } else if (grip == Grip::Stretch || grip == Grip::Scale) {
        painter.drawRect(QRectF(end - QPointF(4.5, 4.5), QSizeF(9, 9)));
    } else if (grip == Grip::Move) {
        const QPointF way = toPoint(glm::normalize(toVector(end - drawn.line.front())));
        const QPointF side(way.y(), -way.x());
        painter.drawPolygon(QPolygonF({end + 6 * way, end - 7 * way + 5.5 * side, end - 7 * way - 5.5 * side}));
    }
}

} // namespace

QString TransformGizmo::hint() const {
    return tr(
        "Drag an arrow or the dot to move, a ring to turn (Ctrl: in steps), a square or the outer circle to scale");
}

std::optional<QPointF> TransformGizmo::positionOf(Handle handle) const {
    const std::optional<GizmoTarget> target = m_subject.get();
    if (!target)
        return std::nullopt;
    const GizmoLayout layout(m_viewport.navigator(), *target);
    for (const GizmoLayout::Drawn& drawn : layout.handles()) {
        for (auto point = drawn.line.rbegin(); drawn.handle == handle && point != drawn.line.rend(); ++point) {
            if (handleAt(*point) == handle)
                return *point;
        }
    }
    return std::nullopt;
}

std::optional<TransformGizmo::Handle> TransformGizmo::handleAt(QPointF position) const {
    const std::optional<GizmoTarget> target = m_subject.get();
    if (!target)
        return std::nullopt;
    const GizmoLayout layout(m_viewport.navigator(), *target);
    std::optional<Handle> found;
    double nearest = lineReach;
    for (const GizmoLayout::Drawn& drawn : layout.handles()) {
        const double distance = distanceTo(drawn.line, position);
        if (drawn.line.size() == 1 && distance < knobReach)
            return drawn.handle;
        // Of two that all but coincide, the earlier.
        if (distance < nearest - (found ? 2 : 0)) {
            nearest = distance;
            found = drawn.handle;
        }
    }
    return found;
}

void TransformGizmo::paintOverlay(QPainter& painter) {
    const std::optional<GizmoTarget> target = m_subject.get();
    if (!target)
        return;
    const GizmoLayout layout(m_viewport.navigator(), *target);
    drawOutline(painter, layout.outline(), QColor(255, 255, 255, 130));
    for (auto drawn = layout.handles().rbegin(); drawn != layout.handles().rend(); ++drawn) {
        if (!m_drag || drawn->handle == m_drag->handle)
            paintHandle(painter, *drawn, drawn->handle == m_hovered);
    }
}

void TransformGizmo::hover(const Pointer& pointer) {
    if (const std::optional<Handle> handle = handleAt(pointer.position); std::exchange(m_hovered, handle) != handle)
        m_viewport.updateOverlays();
}

void TransformGizmo::leave() {
    if (std::exchange(m_hovered, std::nullopt))
        m_viewport.updateOverlays();
}

void TransformGizmo::press(const Pointer& pointer) {
    hover(pointer);
    if (const std::optional<GizmoTarget> target = m_subject.get(); target && m_hovered)
        m_drag = {*m_hovered, target->transform, pointer.position};
}

void TransformGizmo::drag(const Pointer& pointer) {
    if (!m_drag || !m_subject.get())
        return;
    const Transform moved = dragged(*m_drag, pointer);
    if (!std::isfinite(glm::length(moved.position + moved.angles + moved.scale)))
        return;
    m_viewport.setMoving(true);
    m_subject.set(moved);
    m_viewport.updateOverlays();
}

void TransformGizmo::release(const Pointer&) {
    endDrag();
}

bool TransformGizmo::cancel() {
    if (!m_drag)
        return false;
    if (m_subject.get())
        m_subject.set(m_drag->start);
    endDrag();
    return true;
}

void TransformGizmo::endDrag() {
    if (!std::exchange(m_drag, std::nullopt))
        return;
    m_subject.finish();
    m_viewport.setMoving(false);
    m_viewport.updateOverlays();
}

Transform TransformGizmo::dragged(const Drag& drag, const Pointer& pointer) const {
    const Navigator& navigator = m_viewport.navigator();
    const Camera& camera = navigator.view().camera;
    const dvec2 pixelRatio = dvec2(camera.lens->size()) / dvec2(m_viewport.width(), m_viewport.height());
    const std::optional<CameraRay> from = rayThrough(camera, toVector(drag.from) * pixelRatio);
    const std::optional<CameraRay> to = rayThrough(camera, toVector(pointer.position) * pixelRatio);
    Transform moved = drag.start;
    if (!from || !to || pointer.position == drag.from)
        return moved;
    const dvec3 centre = moved.position;
    const dvec3 axis = moved.rotation()[drag.handle.axis];
    // On the plane that holds the axis and faces the eye best.
    const auto along = [&](const CameraRay& ray) {
        return glm::dot(onPlane(ray, centre, from->direction - axis * glm::dot(from->direction, axis)), axis);
    };
    const auto facing = [&](const CameraRay& ray) { return onPlane(ray, centre, camera.pose.forward()); };
    switch (drag.handle.grip) {
    case Grip::Slide:
        moved.position = centre + facing(*to) - facing(*from);
        break;
    case Grip::Move:
        moved.position = centre + axis * (along(*to) - along(*from));
        break;
    case Grip::Stretch:
        moved.scale[drag.handle.axis] *= static_cast<float>(std::max(along(*to) / along(*from), smallestFactor));
        break;
    case Grip::Scale:
        moved.scale *= std::max(glm::length(facing(*to)) / glm::length(facing(*from)), smallestFactor);
        break;
    case Grip::Turn: {
        double turn = turnBetween(*from, *to, centre, axis, QLineF(drag.from, pointer.position).length());
        if (pointer.modifiers.testFlag(Qt::ControlModifier))
            turn = std::round(turn / turnStep) * turnStep;
        moved.setRotation(glm::mat3(glm::mat3_cast(glm::angleAxis(turn, axis))) * moved.rotation());
    }
    }
    return moved;
}

} // namespace spolvero
