#include "tools/symmetry_overlay.h"

#include "conversions.h"
#include "main_window.h"
#include "paint/visible_cut.h"
#include "render/easel.h"
#include "tools/brush_settings.h"
#include "viewport/axis_gizmo.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {
namespace {

class SymmetryOverlay : public QObject, public Overlay {
public:
    explicit SymmetryOverlay(MainWindow& window)
        : QObject(&window), m_settings(window.brush()), m_viewport(window.viewport()) {
        m_viewport.addOverlay(this);
        connect(&m_settings, &BrushSettings::changed, this, &SymmetryOverlay::follow);
        connect(&window.editor(), &Editor::documentChanged, this, &SymmetryOverlay::follow);
        connect(&m_viewport.navigator(), &Navigator::changed, this, &SymmetryOverlay::forgetCuts);
        connect(&m_rest, &QTimer::timeout, this, &SymmetryOverlay::findCuts);
        m_rest.setSingleShot(true);
    }

    void paintOverlay(QPainter& painter) override {
        if (!m_viewport.tool()->followsSymmetry())
            return;
        for (int axis = 0; axis < 3; ++axis) {
            QPainterPath path;
            if (m_symmetry.mirrors[axis])
                tracePlane(path, axis);
            if (m_symmetry.radialCount > 1 && m_symmetry.radialAxis == axis)
                traceSpokes(path, axis);
            QColor faint = axisColours[axis];
            faint.setAlpha(110);
            drawOutline(painter, path, faint);
            painter.setPen(QPen(axisColours[axis], 2.5, Qt::SolidLine, Qt::RoundCap));
            for (const QPointF dot : m_cuts[axis])
                painter.drawPoint(dot);
        }
    }

private:
    void follow() {
        const Symmetry symmetry = m_settings.symmetryIn(m_viewport);
        if (std::exchange(m_symmetry, symmetry) == symmetry)
            return;
        for (int axis = 0; axis < 3; ++axis) {
            const Navigator& navigator = m_viewport.navigator();
            m_extents[axis] = navigator.extentAlong(symmetry.axes[axis]) -
                              glm::dot(symmetry.centre, symmetry.axes[axis]) +
                              dvec2(-0.06, 0.06) * navigator.sceneRadius();
        }
        forgetCuts();
        m_viewport.updateOverlays();
    }

    /// They are found again once the view rests.
    void forgetCuts() {
        m_cuts = {};
        if (m_symmetry.isOn())
            m_rest.start(250);
    }

    void findCuts() {
        if (!m_viewport.isVisible())
            return;
        m_viewport.useEasel([this](Easel& easel) {
            const double ratio = m_viewport.pixelRatio();
            easel.use([&](const PaintContext& context) {
                for (int axis = 0; axis < 3; ++axis) {
                    if (!m_symmetry.mirrors[axis])
                        continue;
                    for (const dvec2 pixel : visibleCut(context, m_symmetry.centre, m_symmetry.axes[axis], 8 * ratio))
                        m_cuts[axis] << toPoint(pixel / ratio);
                }
            });
        });
        m_viewport.updateOverlays();
    }

    /// To the low or the high end of the model.
    dvec3 reach(int axis, int end) const { return m_symmetry.axes[axis % 3] * m_extents[axis % 3][end]; }

    void tracePlane(QPainterPath& path, int axis) const {
        for (const int end : {0, 1}) {
            traceLine(path, reach(axis + 1, end) + reach(axis + 2, 0), reach(axis + 1, end) + reach(axis + 2, 1));
            traceLine(path, reach(axis + 2, end) + reach(axis + 1, 0), reach(axis + 2, end) + reach(axis + 1, 1));
        }
    }

    void traceSpokes(QPainterPath& path, int axis) const {
        traceLine(path, reach(axis, 0), reach(axis, 1));
        for (int spoke = 0; spoke < m_symmetry.radialCount; ++spoke) {
            const double angle = 2 * std::numbers::pi * spoke / m_symmetry.radialCount;
            const dvec3 way =
                std::cos(angle) * m_symmetry.axes[(axis + 1) % 3] + std::sin(angle) * m_symmetry.axes[(axis + 2) % 3];
            traceLine(path, reach(axis, 1), reach(axis, 1) + way * 0.12 * m_viewport.navigator().sceneRadius());
        }
    }

    /// In steps, since a lens may bend it or see only a part. The ends are measured from the centre.
    void traceLine(QPainterPath& path, dvec3 from, dvec3 to) const {
        constexpr int steps = 16;
        bool isDrawing = false;
        for (int step = 0; step <= steps; ++step) {
            const auto point =
                m_viewport.navigator().project(m_symmetry.centre + glm::mix(from, to, 1.0 * step / steps));
            if (point)
                isDrawing ? path.lineTo(*point) : path.moveTo(*point);
            isDrawing = point.has_value();
        }
    }

    BrushSettings& m_settings;
    Viewport& m_viewport;
    Symmetry m_symmetry;
    std::array<dvec2, 3> m_extents{};
    std::array<QPolygonF, 3> m_cuts;
    QTimer m_rest;
};

} // namespace

void addSymmetryOverlay(MainWindow& window) {
    new SymmetryOverlay(window);
}

} // namespace spolvero
