#pragma once

#include "base/vectors.h"
#include "viewport/tool.h"

#include <QElapsedTimer>
#include <QSet>
#include <QTimer>

class QKeyEvent;
class QSinglePointEvent;
class QWheelEvent;

namespace spolvero {

class Viewport;

/// The one path of mouse, pen and keys into a viewport: each event either navigates or goes to the tool.
class ViewportInput : public QObject {
    Q_OBJECT

public:
    explicit ViewportInput(Viewport& viewport);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Gesture : uint8_t { None, Tool, Resize, Orbit, Pan, Zoom, Look };

    bool pointerEvent(QSinglePointEvent& event, bool isPen);
    bool keyEvent(QKeyEvent& event);
    void wheelEvent(const QWheelEvent& event);
    bool reachesTool() const;
    Gesture gestureFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const;
    void begin(Qt::MouseButton button, const Pointer& pointer);
    void move(const Pointer& pointer);
    void end(const Pointer& pointer);
    void anchorAt(QPointF position, bool forOrbit);
    void walk();
    void settle();

    Viewport& m_viewport;
    Gesture m_gesture = Gesture::None;
    Qt::MouseButton m_button = Qt::NoButton;
    bool m_byPen = false;
    Pointer m_last;
    QPointF m_anchorPosition;
    dvec3 m_anchor{0};
    QTimer m_wheelRest;
    QSet<int> m_walkKeys;
    QTimer m_walkTimer;
    QElapsedTimer m_walkClock;
    bool m_running = false;
};

} // namespace spolvero
