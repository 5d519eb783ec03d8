#include "viewport/gizmo_layout.h"

#include "viewport/navigator.h"

#include <QLineF>

namespace spolvero {
namespace {

using Grip = TransformGizmo::Grip;

// In logical pixels.
constexpr double ringRadius = 58;
constexpr double arrowStart = 14;
constexpr double arrowEnd = 84;
constexpr double knobDistance = 102;
constexpr double scaleRadius = 120;
constexpr double shortestArrow = 16;
constexpr int pointsPerCircle = 48;

dvec2 onCircle(double step) {
    const double angle = 2 * std::numbers::pi * step / pointsPerCircle;
    return {std::cos(angle), std::sin(angle)};
}

} // namespace

GizmoLayout::GizmoLayout(const Navigator& navigator, const GizmoTarget& target)
    : m_navigator(navigator), m_target(target) {
    const Camera& camera = navigator.view().camera;
    const dvec3 position = target.transform.position;
    const double probe = 1e-3 * glm::distance(position, camera.pose.position);
    const std::optional<QPointF> centre = navigator.project(position);
    const std::optional<QPointF> beside =
        navigator.project(position + dvec3(probe, 0, 0) * camera.pose.cameraFromWorld);
    if (!centre || !beside || *centre == *beside)
        return;
    m_centre = *centre;
    m_toEye = camera.lens->isOrthographic() ? -camera.pose.forward() : glm::normalize(camera.pose.position - position);
    const double unit = probe / QLineF(*centre, *beside).length();
    const glm::dmat3 axes = target.transform.rotation();
    if (target.moves)
        m_handles.push_back({{Grip::Slide}, QPolygonF(QList{m_centre})});
    addAxes(axes, unit);
    if (target.turns)
        addRings(axes, unit);
    if (!target.scales)
        return;
    QPolygonF circle;
    for (int step = 0; step <= pointsPerCircle; ++step) {
        const dvec2 way = onCircle(step + pointsPerCircle / 8.0);
        circle << m_centre - QPointF(way.x, way.y) * scaleRadius;
    }
    m_handles.push_back({{Grip::Scale}, circle});
}

void GizmoLayout::addAxes(const glm::dmat3& axes, double unit) {
    for (int axis = 0; axis < 3; ++axis) {
        const auto at = [&](double pixels) {
            return m_navigator.project(dvec3(m_target.transform.position) + axes[axis] * pixels * unit)
                .value_or(m_centre);
        };
        // One that points at the eye could only be dragged wildly.
        if (QLineF(m_centre, at(arrowEnd)).length() < shortestArrow)
            continue;
        if (m_target.scales)
            m_handles.push_back({{Grip::Stretch, axis}, QPolygonF(QList{at(knobDistance)})});
        if (m_target.moves)
            m_handles.push_back({{Grip::Move, axis}, QPolygonF(QList{at(arrowStart), at(arrowEnd)})});
    }
}

void GizmoLayout::addRings(const glm::dmat3& axes, double unit) {
    for (int axis = 0; axis < 3; ++axis) {
        // The half that is nearer the eye, or all of a ring that faces it.
        const bool facesEye = std::abs(glm::dot(axes[axis], m_toEye)) > 0.95;
        const dvec3 side = facesEye ? axes[(axis + 1) % 3] : glm::normalize(glm::cross(axes[axis], m_toEye));
        const dvec3 front = glm::cross(side, axes[axis]);
        QPolygonF ring;
        for (int step = 0; step <= pointsPerCircle / (facesEye ? 1 : 2); ++step) {
            const dvec2 way = onCircle(step) * ringRadius * unit;
            ring << m_navigator.project(dvec3(m_target.transform.position) + side * way.x + front * way.y)
                        .value_or(m_centre);
        }
        m_handles.push_back({{Grip::Turn, axis}, ring});
    }
}

QPainterPath GizmoLayout::outline() const {
    QPainterPath path;
    // In steps, since a lens may bend a line, or see only a part of it.
    const auto trace = [&](const std::function<vec3(int step)>& localAt) {
        bool joined = false;
        for (int step = 0; step <= pointsPerCircle; ++step) {
            const std::optional<QPointF> point = m_navigator.project(m_target.transform.toOuter(localAt(step)));
            if (point)
                joined ? path.lineTo(*point) : path.moveTo(*point);
            joined = point.has_value();
        }
    };
    const auto around = [](int axis, float along, vec2 across) {
        vec3 local(along);
        local[(axis + 1) % 3] = across.x;
        local[(axis + 2) % 3] = across.y;
        return local;
    };
    const auto edge = [&](int axis, vec2 across) {
        trace([&](int step) { return around(axis, 2.0F * static_cast<float>(step) / pointsPerCircle - 1, across); });
    };
    const auto circle = [&](int axis, float along) {
        trace([&](int step) { return around(axis, along, onCircle(step)); });
    };
    using enum GizmoTarget::Outline;
    for (int i = 0; m_target.outline == Box && i < 12; ++i)
        edge(i / 4, 2.0F * vec2(i & 1, (i >> 1) & 1) - 1.0F);
    for (int axis = 0; m_target.outline == Sphere && axis < 3; ++axis)
        circle(axis, 0);
    if (m_target.outline == Cylinder) {
        for (const float side : {-1.0F, 1.0F}) {
            circle(1, side);
            edge(1, {side, 0});
            edge(1, {0, side});
        }
    }
    return path;
}

} // namespace spolvero
