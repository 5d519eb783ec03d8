#pragma once

#include "render/view.h"

#include <QObject>
#include <QRectF>

namespace spolvero {

/// Where the viewport looks from, and every way of moving there. Points are in mesh space, and screen positions in
/// logical pixels. "Upright" directions are those of the scene as the user sees it, with y up.
class Navigator : public QObject {
    Q_OBJECT

public:
    /// Follows the document's model and up direction, and starts over from the home view when either changes.
    void setScene(const Document& document);
    /// Looks straight at a texture set laid flat within these bounds, and frames them when they change.
    void setFlatScene(int set, const Box2& bounds);
    /// `pixelRatio` is the number of drawn pixels per logical one.
    void setScreen(QSizeF size, double pixelRatio);

    const View& view() const { return m_view; }
    const ViewBookmark& state() const { return m_state; }
    void setState(const ViewBookmark& state);
    void setSectionPlane(const std::optional<dvec4>& plane);

    /// Nothing for a point that the lens cannot see.
    std::optional<QPointF> project(dvec3 point) const;
    /// The point under a screen position at the depth of the pivot.
    dvec3 pointAtPivotDepth(QPointF position) const;
    dvec3 pivot() const;
    dvec3 meshFromUpright(dvec3 direction) const { return direction * m_uprightFromMesh; }
    /// In logical pixels; for an orthographic view, pixels per unit.
    double scale() const;
    QPointF screenCentre() const { return {m_size.width() / 2, m_size.height() / 2}; }
    double sceneRadius() const { return m_radius; }
    /// The least and the greatest dot product of the model with a direction.
    dvec2 extentAlong(dvec3 direction) const;

    void orbit(QPointF drag, dvec3 around);
    /// Keeps `anchor` under the pointer.
    void pan(QPointF drag, dvec3 anchor);
    /// Moves to `factor` times the distance from `anchor`, which lies under `position`.
    void zoom(double factor, dvec3 anchor, QPointF position);
    void look(QPointF drag);
    /// Right, up and forward, in units of the mesh.
    void walk(dvec3 step);
    void frame();
    /// Frames the model from an upright direction.
    void lookFrom(dvec3 direction);
    void goHome();
    /// Stands in the middle of the model, with a level and wide view.
    void stepInside();

    /// Shows the scene as a photo's camera saw it. Panning and zooming then move the picture; other moves leave it.
    void lookThrough(const Camera& camera);
    void stopLookingThrough();
    const std::optional<Camera>& throughCamera() const { return m_through; }
    /// Where that camera's frame lies on the screen.
    QRectF throughFrame() const;

Q_SIGNALS:
    void changed();

private:
    double focalLength() const;
    void turn(QPointF angles, dvec3 around);
    void aim(dvec3 forward);
    void stepOutOfCamera();
    void rebuildView();

    ViewBookmark m_state;
    View m_view;
    QSizeF m_size{640, 480};
    double m_pixelRatio = 1;
    /// True until the user moves: the model is then framed again when the screen changes shape.
    bool m_keepsFramed = false;

    std::weak_ptr<const Model> m_model;
    glm::dmat3 m_uprightFromMesh{1};
    std::vector<vec3> m_outline; // a sample of the vertices
    dvec3 m_centre{0};
    double m_radius = 1;

    std::optional<Camera> m_through;
    double m_throughZoom = 1;
    QPointF m_throughShift;
};

} // namespace spolvero
