#include "alignment/markers.h"

#include "theme.h"
#include "viewport/overlay_drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {
namespace {

constexpr double markerRadius = 9;

} // namespace

void drawMarkers(QPainter& painter, const std::vector<Marker>& markers) {
    int number = 0;
    for (const Marker& marker : markers) {
        const QString label = QString::number(++number);
        if (!marker.position)
            continue;
        const QPointF position = *marker.position;
        QPainterPath path;
        path.addEllipse(position, markerRadius, markerRadius);
        for (const QPointF way : {QPointF(1, 0), QPointF(-1, 0), QPointF(0, 1), QPointF(0, -1)})
            path.addPolygon(QPolygonF({position + 3 * way, position + markerRadius * way}));
        if (marker.tail) {
            QLineF line(position, marker.tail.value());
            line.setLength(std::min(line.length(), 5000.0));
            path.addPolygon(QPolygonF({line.p1(), line.p2()}));
        }
        drawOutline(painter, path, marker.colour);

        QRectF plate({}, painter.fontMetrics().size(Qt::TextSingleLine, label) + QSize(8, 0));
        plate.moveBottomLeft(position + QPointF(markerRadius, -markerRadius) * 0.8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(marker.colour);
        painter.drawRoundedRect(plate, 4, 4);
        painter.setPen(colours::well);
        painter.drawText(plate, Qt::AlignCenter, label);
    }
}

std::optional<size_t> markerAt(const std::vector<Marker>& markers, QPointF position) {
    std::optional<size_t> nearest;
    double reach = markerRadius + 2;
    for (size_t i = 0; i < markers.size(); ++i) {
        const std::optional<QPointF>& at = markers[i].position;
        if (const double distance = at ? QLineF(*at, position).length() : reach; distance < reach) {
            reach = distance;
            nearest = i;
        }
    }
    return nearest;
}

} // namespace spolvero
