#include "viewport/overlay_drawing.h"

#include "theme.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {

void drawOutline(QPainter& painter, const QPainterPath& path, const QColor& colour) {
    painter.strokePath(path, QPen(QColor(0, 0, 0, colour.alpha() / 2), 3));
    painter.strokePath(path, QPen(colour, 1.2));
}

void drawRing(QPainter& painter, QPointF centre, double radius, const QColor& colour) {
    QPainterPath ring;
    ring.addEllipse(centre, radius, radius);
    drawOutline(painter, ring, colour);
}

void drawHandle(QPainter& painter, QPointF centre) {
    painter.save();
    painter.setPen(QPen(colours::well, 1.5));
    painter.setBrush(colours::accent);
    painter.drawEllipse(centre, 5.5, 5.5);
    painter.restore();
}

void drawCaption(QPainter& painter, QPointF centre, const QString& text) {
    QRectF plate({}, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(22, 10));
    plate.moveCenter(centre);
    painter.save();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours::well);
    painter.drawRoundedRect(plate, 5, 5);
    painter.setPen(colours::text);
    painter.drawText(plate, Qt::AlignCenter | Qt::TextSingleLine, text);
    painter.restore();
}

void drawFootCaption(QPainter& painter, QSize view, const QString& text) {
    constexpr int axesReach = 110;
    const bool meetsAxes = painter.fontMetrics().horizontalAdvance(text) > view.width() - 2 * axesReach;
    drawCaption(painter, QPointF(view.width() / 2.0, view.height() - (meetsAxes ? axesReach : 26)), text);
}

} // namespace spolvero
