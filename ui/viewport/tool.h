#pragma once

#include <QCursor>
#include <QPointF>
#include <QString>

class QPainter;

namespace spolvero {

/// A mouse or a pen. Positions, here and in overlays, are logical pixels of the viewport.
struct Pointer {
    QPointF position;
    float pressure = 1;
    bool eraserEnd = false;
    Qt::KeyboardModifiers modifiers;
    QPointF tilt; ///< Degrees from upright, towards the right and down.
    bool isPen = false;
};

/// Something drawn over the model. Painting it again does not draw the model again.
class Overlay {
public:
    virtual ~Overlay() = default;
    virtual void paintOverlay(QPainter&) {}
};

/// What the left button and the pen's tip do in the viewport, whenever they do not navigate.
class Tool : public Overlay {
public:
    /// One line for the status bar.
    virtual QString hint() const = 0;
    virtual QCursor cursor() const { return Qt::CrossCursor; }
    /// Whether a plain drag moves the view instead of reaching the tool.
    virtual bool navigates() const { return false; }

    /// Whether it works in the UV view too, through `MainWindow::toolViewport`. Otherwise a drag there pans.
    virtual bool worksInUvView() const { return false; }
    /// Whether it lays strokes, so that the view should be quick rather than splendid.
    virtual bool paints() const { return false; }
    /// Whether the brush's symmetry repeats its work, so that the view should show where.
    virtual bool followsSymmetry() const { return false; }

    virtual void activate() {}
    virtual void deactivate() {}

    virtual void hover(const Pointer&) {}
    /// The pointer has left the viewport, or has begun to navigate.
    virtual void leave() {}
    virtual void press(const Pointer&) {}
    virtual void drag(const Pointer&) {}
    virtual void release(const Pointer&) {}
    /// A sideways drag with Ctrl and the right button.
    virtual void resize(double /*pixels*/) {}

    /// Whether the model shows work that only `confirm` would put in the document.
    virtual bool holdsWork() const { return false; }
    /// Enter.
    virtual void confirm() {}
    /// Escape. False when there was nothing to give up.
    virtual bool cancel() { return false; }
};

} // namespace spolvero
