#pragma once

#include <QColor>
#include <QPointF>
#include <optional>
#include <vector>

class QPainter;

namespace spolvero {

inline constexpr QColor outlierColour(0xff, 0x5a, 0x52);

/// A numbered point that can be dragged.
struct Marker {
    std::optional<QPointF> position; ///< Nothing when it is out of sight.
    std::optional<QPointF> tail;     ///< The other end of a line from it.
    QColor colour = Qt::white;
};

/// Numbers them from 1, and leaves each one's centre clear.
void drawMarkers(QPainter& painter, const std::vector<Marker>& markers);
/// The nearest one that a click at `position` would grab.
std::optional<size_t> markerAt(const std::vector<Marker>& markers, QPointF position);

} // namespace spolvero
