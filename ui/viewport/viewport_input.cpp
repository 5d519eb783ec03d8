#include "viewport/viewport_input.h"

#include "viewport/viewport.h"

#include <QKeyEvent>
#include <QTabletEvent>
#include <QWheelEvent>

namespace spolvero {
namespace {

/// Right, up and forward. Letters walk only while the right button looks around, since they are shortcuts otherwise.
dvec3 walkDirection(int key, bool looking) {
    static const QHash<int, dvec3> arrows{{Qt::Key_Up, {0, 0, 1}},     {Qt::Key_Down, {0, 0, -1}},
                                          {Qt::Key_Left, {-1, 0, 0}},  {Qt::Key_Right, {1, 0, 0}},
                                          {Qt::Key_PageUp, {0, 1, 0}}, {Qt::Key_PageDown, {0, -1, 0}}};
    static const QHash<int, int> letters{{Qt::Key_W, Qt::Key_Up},     {Qt::Key_S, Qt::Key_Down},
                                         {Qt::Key_A, Qt::Key_Left},   {Qt::Key_D, Qt::Key_Right},
                                         {Qt::Key_E, Qt::Key_PageUp}, {Qt::Key_Q, Qt::Key_PageDown}};
    return arrows.value(looking ? letters.value(key, key) : key, dvec3(0));
}

} // namespace

ViewportInput::ViewportInput(Viewport& viewport) : QObject(&viewport), m_viewport(viewport) {
    viewport.installEventFilter(this);
    viewport.setMouseTracking(true);
    viewport.setTabletTracking(true);
    viewport.setFocusPolicy(Qt::StrongFocus);
    viewport.setContextMenuPolicy(Qt::PreventContextMenu);
    m_wheelRest.setSingleShot(true);
    m_wheelRest.setInterval(200);
    m_walkTimer.setInterval(15);
    connect(&m_wheelRest, &QTimer::timeout, this, &ViewportInput::settle);
    connect(&m_walkTimer, &QTimer::timeout, this, &ViewportInput::walk);
}

bool ViewportInput::eventFilter(QObject*, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return pointerEvent(*static_cast<QSinglePointEvent*>(event), false);
    case QEvent::TabletPress:
    case QEvent::TabletMove:
    case QEvent::TabletRelease:
        return pointerEvent(*static_cast<QSinglePointEvent*>(event), true);
    case QEvent::Wheel:
        wheelEvent(*static_cast<QWheelEvent*>(event));
        return true;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return keyEvent(*static_cast<QKeyEvent*>(event));
    case QEvent::Leave:
        m_viewport.tool()->leave();
        return false;
    case QEvent::FocusOut:
        m_walkKeys.clear();
        return false;
    case QEvent::WindowBlocked: // the release will go to the dialog
        end(m_last);
        return false;
    default:
        return false;
    }
}

bool ViewportInput::pointerEvent(QSinglePointEvent& event, bool isPen) {
    const bool busy = m_gesture != Gesture::None;
    // A pen over a control of the viewport is left for Qt to turn into a mouse.
    if (isPen && !busy && m_viewport.childAt(event.position().toPoint()))
        return false;
    event.accept();
    // Some drivers report a pen as a mouse as well.
    if (busy && isPen != m_byPen)
        return true;

    const auto* pen = isPen ? static_cast<const QTabletEvent*>(&event) : nullptr;
    const Pointer pointer{event.position(),
                          pen ? static_cast<float>(pen->pressure()) : 1,
                          event.pointerType() == QPointingDevice::PointerType::Eraser,
                          event.modifiers(),
                          pen ? QPointF(pen->xTilt(), pen->yTilt()) : QPointF(),
                          isPen};
    if (!busy && reachesTool())
        Q_EMIT m_viewport.pointedAt();
    const QEvent::Type type = event.type();
    if (busy && !event.buttons().testFlag(m_button)) {
        end(pointer);
    } else if (type == QEvent::MouseMove || type == QEvent::TabletMove) {
        move(pointer);
    } else if (!busy && type != QEvent::MouseButtonRelease && type != QEvent::TabletRelease) {
        m_byPen = isPen;
        begin(event.button(), pointer);
    }
    m_last = pointer;
    return true;
}

bool ViewportInput::reachesTool() const {
    return !m_viewport.isFlat() || m_viewport.tool()->worksInUvView();
}

ViewportInput::Gesture ViewportInput::gestureFor(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) const {
    const bool alt = modifiers.testFlag(Qt::AltModifier);
    const bool control = modifiers.testFlag(Qt::ControlModifier);
    const Gesture navigation = modifiers.testFlag(Qt::ShiftModifier) ? Gesture::Pan
                               : control                             ? Gesture::Zoom
                                                                     : Gesture::Orbit;
    switch (button) {
    case Qt::LeftButton:
        return alt || m_viewport.tool()->navigates() || !reachesTool() ? navigation : Gesture::Tool;
    case Qt::MiddleButton:
        return alt ? Gesture::Pan : navigation;
    case Qt::RightButton:
        return alt ? Gesture::Zoom : control ? Gesture::Resize : Gesture::Look;
    default:
        return Gesture::None;
    }
}

void ViewportInput::begin(Qt::MouseButton button, const Pointer& pointer) {
    m_viewport.setFocus();
    m_button = button;
    m_gesture = gestureFor(button, pointer.modifiers);
    if (m_viewport.isFlat() && (m_gesture == Gesture::Orbit || m_gesture == Gesture::Look))
        m_gesture = Gesture::Pan;
    if (m_gesture == Gesture::Resize && !reachesTool())
        m_gesture = Gesture::None;
    if (m_gesture == Gesture::Tool) {
        m_walkKeys.clear();
        m_viewport.tool()->press(pointer);
    } else if (m_gesture >= Gesture::Orbit) {
        anchorAt(pointer.position, m_gesture == Gesture::Orbit);
        m_viewport.tool()->leave();
        m_viewport.setCursor(Qt::ClosedHandCursor);
        m_viewport.setMoving(true);
    }
}

void ViewportInput::move(const Pointer& pointer) {
    const QPointF drag = pointer.position - m_last.position;
    Navigator& navigator = m_viewport.navigator();
    if (drag.isNull() && m_gesture >= Gesture::Orbit)
        return;
    switch (m_gesture) {
    case Gesture::None:
        return reachesTool() ? m_viewport.tool()->hover(pointer) : void();
    case Gesture::Tool:
        return m_viewport.tool()->drag(pointer);
    case Gesture::Resize:
        return m_viewport.tool()->resize(drag.x());
    case Gesture::Orbit:
        return navigator.orbit(drag, m_anchor);
    case Gesture::Pan:
        return navigator.pan(drag, m_anchor);
    case Gesture::Zoom:
        return navigator.zoom(std::exp((drag.y() - drag.x()) * 0.006), m_anchor, m_anchorPosition);
    case Gesture::Look:
        return navigator.look(drag);
    }
}

void ViewportInput::end(const Pointer& pointer) {
    const Gesture ended = std::exchange(m_gesture, Gesture::None);
    if (ended == Gesture::None)
        return;
    if (ended == Gesture::Tool)
        m_viewport.tool()->release(pointer);
    m_walkKeys.clear();
    m_viewport.setTool(m_viewport.tool());
    move(pointer);
    settle();
}

void ViewportInput::anchorAt(QPointF position, bool forOrbit) {
    const Navigator& navigator = m_viewport.navigator();
    const std::optional<SurfaceHit> hit = m_viewport.pick(position);
    m_anchorPosition = position;
    m_anchor = hit ? hit->position : forOrbit ? navigator.pivot() : navigator.pointAtPivotDepth(position);
}

void ViewportInput::wheelEvent(const QWheelEvent& event) {
    if (m_gesture != Gesture::None)
        return;
    // The same point stays under a resting pointer, and picking it again would cost a frame per notch.
    if (!m_wheelRest.isActive() || event.position() != m_anchorPosition)
        anchorAt(event.position(), false);
    m_wheelRest.start();
    m_viewport.setMoving(true);
    // With Alt held, some systems report the wheel as sideways.
    const int turned = event.modifiers().testFlag(Qt::AltModifier) ? event.angleDelta().x() + event.angleDelta().y()
                                                                   : event.angleDelta().y();
    m_viewport.navigator().zoom(std::pow(0.85, turned / 120.0), m_anchor, m_anchorPosition);
}

bool ViewportInput::keyEvent(QKeyEvent& event) {
    const int key = event.key();
    const bool pressed = event.type() == QEvent::KeyPress;
    m_running = event.modifiers().testFlag(Qt::ShiftModifier);
    // The key of another tool or view, pressed just before the pen lifts, would throw the stroke away.
    if (event.type() == QEvent::ShortcutOverride && m_gesture == Gesture::Tool &&
        !event.modifiers().testFlag(Qt::ControlModifier)) {
        event.accept();
        return true;
    }
    const bool plain = !m_viewport.isFlat() && !(event.modifiers() & (Qt::ControlModifier | Qt::AltModifier));
    if (m_walkKeys.contains(key) ||
        (plain && m_gesture != Gesture::Tool && walkDirection(key, m_gesture == Gesture::Look) != dvec3(0))) {
        event.accept();
        if (pressed && !m_walkKeys.contains(key)) {
            m_walkKeys.insert(key);
            m_walkClock.start();
            m_walkTimer.start();
        } else if (event.type() == QEvent::KeyRelease && !event.isAutoRepeat()) {
            walk();
            m_walkKeys.remove(key);
        }
        return true;
    }
    if (pressed && (key == Qt::Key_Return || key == Qt::Key_Enter))
        m_viewport.tool()->confirm();
    if (pressed && key == Qt::Key_Escape && !m_viewport.tool()->cancel())
        Q_EMIT m_viewport.escaped();
    return false;
}

void ViewportInput::walk() {
    if (m_walkKeys.isEmpty()) {
        m_walkTimer.stop();
        return settle();
    }
    dvec3 direction(0);
    for (const int key : std::as_const(m_walkKeys))
        direction += walkDirection(key, true);
    const double seconds = std::clamp(static_cast<double>(m_walkClock.restart()) / 1000, 0.001, 0.2);
    const double radiiPerSecond = m_running ? 1.5 : 0.4;
    Navigator& navigator = m_viewport.navigator();
    m_viewport.setMoving(true);
    navigator.walk(direction * seconds * radiiPerSecond * navigator.sceneRadius());
}

void ViewportInput::settle() {
    if (m_gesture < Gesture::Orbit && m_walkKeys.isEmpty())
        m_viewport.setMoving(false);
}

} // namespace spolvero
