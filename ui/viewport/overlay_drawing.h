#pragma once

#include <QColor>
#include <QPointF>

class QPainter;
class QPainterPath;

namespace spolvero {

/// A line with a dark edge, which shows on any colour.
void drawOutline(QPainter& painter, const QPainterPath& path, const QColor& colour = Qt::white);
void drawRing(QPainter& painter, QPointF centre, double radius, const QColor& colour = Qt::white);
void drawHandle(QPainter& painter, QPointF centre);
/// A line of text on a plate, centred on a point.
void drawCaption(QPainter& painter, QPointF centre, const QString& text);
/// The same at the foot of a view, above its axes where it would reach them.
void drawFootCaption(QPainter& painter, QSize view, const QString& text);

} // namespace spolvero
