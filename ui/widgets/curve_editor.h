#pragma once

#include "base/vectors.h"
#include "widgets/binding.h"

#include <QWidget>
#include <optional>
#include <vector>

namespace spolvero {

class Form;
struct Field;

/// Edits the points of a curve from 0 to 1 (see `curveAt`). A click adds a point and a drag moves one; the right
/// button or a drag out of the frame removes it.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    CurveEditor();

    /// Two or more, sorted by x.
    const std::vector<vec2>& points() const { return m_points; }
    /// Emits nothing. Fewer than two points stand for the identity.
    void setPoints(const std::vector<vec2>& points);
    void setCurveColour(const QColor& colour);
    /// Where a point of the curve is drawn.
    QPointF positionOf(vec2 point) const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void edited();
    /// Ends a drag or a removal.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF frame() const;
    vec2 pointAt(QPointF position) const;
    void dragTo(QPointF position);
    void announce(std::vector<vec2> points);

    struct Drag {
        std::vector<vec2> others;
        size_t index = 0; ///< Of the dragged point among them.
        QPointF grip;     ///< From the pointer to the point.
    };

    std::vector<vec2> m_points;
    std::optional<Drag> m_drag;
    QColor m_colour;
};

/// Adds an editor that follows and changes `points`, as a form's own controls do.
CurveEditor* addCurve(Form& form, const Field& field, const Binding<std::vector<vec2>>& points);

} // namespace spolvero
