#include "viewport/axis_gizmo.h"

#include "conversions.h"
#include "theme.h"
#include "viewport/navigator.h"

#include <QMouseEvent>
#include <QPainter>

namespace spolvero {
namespace {
constexpr int reach = 28;
constexpr int tipRadius = 8;
constexpr QPointF middle(reach + tipRadius + 1, reach + tipRadius + 1);
} // namespace

AxisGizmo::AxisGizmo(Navigator& navigator) : m_navigator(navigator) {
    setFixedSize(qRound(2 * middle.x()), qRound(2 * middle.y()));
    setAttribute(Qt::WA_NoMousePropagation);
    setCursor(Qt::PointingHandCursor);
    setToolTip(tr("Click an axis to look from that side"));
    connect(&navigator, &Navigator::changed, this, qOverload<>(&QWidget::update));
}

std::vector<AxisGizmo::Tip> AxisGizmo::tips() const {
    std::vector<Tip> all;
    for (int axis = 0; axis < 3; ++axis) {
        for (const double sign : {-1.0, 1.0}) {
            dvec3 direction(0);
            direction[axis] = sign;
            const dvec3 seen = m_navigator.view().camera.pose.cameraFromWorld * m_navigator.meshFromUpright(direction);
            all.push_back({axis, direction, middle + toPoint(dvec2(seen)) * reach, seen.z});
        }
    }
    std::ranges::sort(all, std::greater(), &Tip::depth);
    return all;
}

void AxisGizmo::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont letters = font();
    letters.setPixelSize(10);
    letters.setBold(true);
    painter.setFont(letters);
    for (const Tip& tip : tips()) {
        const QColor colour = axisColours.at(tip.axis);
        const bool positive = tip.direction[tip.axis] > 0;
        painter.setPen(QPen(colour, 2));
        if (positive)
            painter.drawLine(middle, tip.position);
        painter.setPen(Qt::NoPen);
        painter.setBrush(positive ? colour : colour.darker(210));
        const double radius = positive ? tipRadius : tipRadius - 2;
        painter.drawEllipse(tip.position, radius, radius);
        painter.setPen(colours::well);
        if (positive)
            painter.drawText(QRectF(tip.position, QSizeF()).adjusted(-radius, -radius, radius, radius), Qt::AlignCenter,
                             QChar('X' + tip.axis));
    }
}

void AxisGizmo::mousePressEvent(QMouseEvent* event) {
    std::optional<dvec3> nearest;
    for (const Tip& tip : tips()) {
        if (QLineF(tip.position, event->position()).length() <= tipRadius + 2)
            nearest = tip.depth < -0.999 ? -tip.direction : tip.direction;
    }
    if (nearest)
        m_navigator.lookFrom(*nearest);
}

} // namespace spolvero
