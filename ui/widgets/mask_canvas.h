#pragma once

#include "widgets/picture_view.h"

#include <QImage>
#include <deque>
#include <optional>

namespace spolvero {

struct MaskBrush {
    double radius = 30; ///< Logical pixels on the screen.
    double hardness = 0.8;
};

/// A picture that can be zoomed and panned, and covered with a brush.
class MaskCanvas : public PictureView {
    Q_OBJECT

public:
    /// `cover` is an Alpha8 image stretched over the picture, or null for none.
    MaskCanvas(QImage picture, QImage cover);

    const QImage& cover() const { return m_states[m_state]; }
    bool isModified() const { return cover().cacheKey() != m_firstKey; }
    const MaskBrush& brush() const { return m_brush; }
    void setBrush(const MaskBrush& brush);

    void undo();
    void redo();
    void invert();
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QImage& beginStep();
    void paintTo(QPointF position);

    QImage m_picture;
    std::deque<QImage> m_states;
    size_t m_state = 0;
    qint64 m_firstKey;
    MaskBrush m_brush;
    std::optional<QPointF> m_pointer;
    enum class Drag : uint8_t { Cover, Uncover, Pan } m_drag = Drag::Pan;
};

} // namespace spolvero
