#pragma once

#include "viewport/transform_gizmo.h"

#include <QPainterPath>
#include <QPolygonF>

namespace spolvero {

class Navigator;

/// Where a gizmo's handles and outline lie on the screen. Handles keep their size at any distance.
class GizmoLayout {
public:
    struct Drawn {
        TransformGizmo::Handle handle;
        QPolygonF line; ///< A single point for a handle that is only a knob.
    };

    GizmoLayout(const Navigator& navigator, const GizmoTarget& target);

    /// Where several overlap, the first is taken. Empty when the target is out of sight.
    const std::vector<Drawn>& handles() const { return m_handles; }
    QPainterPath outline() const;

private:
    void addAxes(const glm::dmat3& axes, double unit);
    void addRings(const glm::dmat3& axes, double unit);

    const Navigator& m_navigator;
    GizmoTarget m_target;
    QPointF m_centre;
    dvec3 m_toEye{0};
    std::vector<Drawn> m_handles;
};

} // namespace spolvero
