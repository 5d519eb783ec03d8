#pragma once

#include "document/transform.h"
#include "viewport/tool.h"

#include <QCoreApplication>
#include <functional>
#include <optional>

namespace spolvero {

class Viewport;

/// What a gizmo holds.
struct GizmoTarget {
    enum class Outline : uint8_t { None, Box, Sphere, Cylinder };

    Transform transform; ///< In mesh space.
    Outline outline = Outline::Box;
    bool moves = true;
    bool turns = true;
    bool scales = true;
};

/// Handles in the 3D view that move, turn and scale something. Give it to the Toolbox as it is, or derive from it.
class TransformGizmo : public Tool {
    Q_DECLARE_TR_FUNCTIONS(TransformGizmo)

public:
    struct Subject {
        /// Nothing while there is nothing to hold. Call `Viewport::updateOverlays` when the answer changes.
        std::function<std::optional<GizmoTarget>()> get;
        /// Called all through a drag: see `Editor::adjust`.
        std::function<void(const Transform&)> set;
        std::function<void()> finish;
    };

    TransformGizmo(Viewport& viewport, Subject subject) : m_viewport(viewport), m_subject(std::move(subject)) {}

    enum class Grip : uint8_t { Slide, Move, Turn, Stretch, Scale };
    /// Slide and Scale have no axis.
    struct Handle {
        Grip grip = Grip::Slide;
        int axis = 0;

        bool operator==(const Handle&) const = default;
    };
    /// A place on the screen where a handle can be taken, if it shows.
    std::optional<QPointF> positionOf(Handle handle) const;
    /// The handle that a press there would take.
    std::optional<Handle> handleAt(QPointF position) const;

    QString hint() const override;
    QCursor cursor() const override { return Qt::ArrowCursor; }
    void deactivate() override { cancel(); }
    void paintOverlay(QPainter& painter) override;
    void hover(const Pointer& pointer) override;
    void leave() override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    bool cancel() override;

private:
    struct Drag {
        Handle handle;
        Transform start;
        QPointF from;
    };

    void endDrag();
    Transform dragged(const Drag& drag, const Pointer& pointer) const;

    Viewport& m_viewport;
    Subject m_subject;
    std::optional<Handle> m_hovered;
    std::optional<Drag> m_drag;
};

} // namespace spolvero
