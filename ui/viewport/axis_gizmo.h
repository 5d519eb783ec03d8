#pragma once

#include "base/vectors.h"

#include <QWidget>
#include <vector>

namespace spolvero {

inline constexpr std::array axisColours{QColor(0xe5, 0x62, 0x62), QColor(0x8c, 0xc2, 0x5a), QColor(0x5f, 0x9b, 0xea)};

class Navigator;

/// Shows how the upright axes lie in the view. A click on one looks from that side.
class AxisGizmo : public QWidget {
    Q_OBJECT

public:
    explicit AxisGizmo(Navigator& navigator);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    struct Tip {
        int axis;
        dvec3 direction;
        QPointF position;
        double depth;
    };

    /// Farthest first.
    std::vector<Tip> tips() const;

    Navigator& m_navigator;
};

} // namespace spolvero
