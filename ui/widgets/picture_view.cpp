#include "widgets/picture_view.h"

#include <QWheelEvent>
#include <cmath>

namespace spolvero {

void PictureView::fitPicture(QSizeF shape) {
    m_shape = shape;
    m_zoom = 1;
    m_shift = {};
    update();
}

QRectF PictureView::pictureArea() const {
    QRectF area({}, m_shape.scaled(size(), Qt::KeepAspectRatio) * 0.96 * m_zoom);
    area.moveCenter(QRectF(rect()).center() + m_shift);
    return area;
}

void PictureView::panPicture(QPointF distance) {
    m_shift += distance;
    update();
}

void PictureView::wheelEvent(QWheelEvent* event) {
    const double growth = std::clamp(m_zoom * std::pow(1.2, event->angleDelta().y() / 120.0), 0.5, 64.0) / m_zoom;
    const QPointF fixed = event->position() - QRectF(rect()).center();
    m_zoom *= growth;
    m_shift = fixed + (m_shift - fixed) * growth;
    update();
}

} // namespace spolvero
