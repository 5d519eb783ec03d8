#pragma once

#include <QWidget>

namespace spolvero {

/// A widget in which a picture is zoomed with the wheel and panned. Subclasses draw it.
class PictureView : public QWidget {
protected:
    /// Fits a picture of this shape into the widget.
    void fitPicture(QSizeF shape);
    QRectF pictureArea() const;
    void panPicture(QPointF distance);

    void wheelEvent(QWheelEvent* event) override;

private:
    QSizeF m_shape{1, 1};
    double m_zoom = 1;
    QPointF m_shift;
};

} // namespace spolvero
