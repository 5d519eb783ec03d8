#include "photos/camera_views.h"

#include "conversions.h"
#include "main_window.h"
#include "photos/photo_cache.h"
#include "theme.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {
namespace {

/// The point at distance `reach` on the ray through a pixel, or through the nearest one towards the centre that has
/// one.
dvec3 pointBefore(const Camera& camera, dvec2 pixel, double reach) {
    const dvec2 middle = dvec2(camera.lens->size()) / 2.0;
    for (int twentieths = 20; twentieths > 0; --twentieths) {
        const std::optional<dvec3> ray = camera.lens->unproject(glm::mix(middle, pixel, twentieths / 20.0));
        // The corners of a fisheye or a panorama would make no pyramid.
        if (ray && (ray->z > 0.4 || camera.lens->isOrthographic()))
            return camera.pose.toWorld(camera.lens->isOrthographic() ? *ray + dvec3(0, 0, reach) : *ray * reach);
    }
    return camera.pose.toWorld({0, 0, reach});
}

} // namespace

CameraViews::CameraViews(MainWindow& window)
    : QObject(&window), m_window(window), m_editor(window.editor()), m_viewport(window.viewport()),
      m_navigator(m_viewport.navigator()) {
    m_viewport.addOverlay(this);
    connect(&m_editor, &Editor::changed, this, &CameraViews::follow);
    connect(&window.photoCache(), &PhotoCache::loaded, this, [this] {
        if (m_navigator.throughCamera())
            m_viewport.updateOverlays();
    });
    connect(&m_viewport, &Viewport::escaped, &m_navigator, &Navigator::stopLookingThrough);

    Commands& commands = window.commands();
    const auto hasPhoto = [this] { return m_editor.activePhoto() != nullptr; };
    commands.add({.name = "lookThrough",
                  .text = tr("Look Through the Camera"),
                  .place = Place::PhotoView,
                  .icon = "look",
                  .shortcuts = "0",
                  .tip = tr("Shows the model as the selected photo's camera saw it, with the photo on top."),
                  .toolBar = OnToolBar::Icon,
                  .enabled = hasPhoto,
                  .checked = [this] { return m_navigator.throughCamera().has_value(); },
                  .run =
                      [this] {
                          if (m_navigator.throughCamera())
                              m_navigator.stopLookingThrough();
                          else
                              m_navigator.lookThrough(m_editor.activePhoto()->camera);
                      }});
    commands.add({.name = "showCameras",
                  .text = tr("Show the Cameras"),
                  .place = Place::PhotoView,
                  .icon = "frustum",
                  .toolBar = OnToolBar::Icon,
                  .enabled = hasPhoto,
                  .checked = [this, hasPhoto] { return m_showsCameras && hasPhoto(); },
                  .run =
                      [this] {
                          m_showsCameras = !m_showsCameras;
                          m_viewport.updateOverlays();
                      }});
}

void CameraViews::setOverlayOpacity(double opacity) {
    m_overlayOpacity = opacity;
    m_viewport.updateOverlays();
}

void CameraViews::follow() {
    const Photo* active = m_editor.activePhoto();
    if (!active)
        m_navigator.stopLookingThrough();
    else if (m_navigator.throughCamera() && m_navigator.throughCamera() != active->camera)
        m_navigator.lookThrough(active->camera);

    std::vector<Frustum> frustums;
    for (const Layer& layer : m_editor.document().layers) {
        if (!layer.photos || !m_editor.document().shows(layer))
            continue;
        for (const Photo& photo : layer.photos->photos) {
            const QColor colour = &photo == active ? colours::accent : QColor(220, 224, 232, photo.enabled ? 130 : 45);
            const size_t i = frustums.size();
            const bool known = i < m_frustums.size() && m_frustums[i].camera == photo.camera;
            frustums.push_back({photo.camera, known ? m_frustums[i].corners : cornersOf(photo.camera), colour});
        }
    }
    if (std::exchange(m_frustums, frustums) != frustums)
        m_viewport.updateOverlays();
}

std::array<dvec3, 4> CameraViews::cornersOf(const Camera& camera) const {
    const double reach = m_navigator.sceneRadius() * 0.25;
    const dvec2 size = camera.lens->size();
    return {pointBefore(camera, {0, 0}, reach), pointBefore(camera, {size.x, 0}, reach),
            pointBefore(camera, size, reach), pointBefore(camera, {0, size.y}, reach)};
}

void CameraViews::paintOverlay(QPainter& painter) {
    if (m_navigator.throughCamera() && m_editor.activePhoto())
        paintPhoto(painter, *m_editor.activePhoto());
    else if (m_showsCameras)
        paintFrustums(painter);
}

void CameraViews::paintPhoto(QPainter& painter, const Photo& photo) {
    const QRectF frame = m_navigator.throughFrame();
    painter.setOpacity(m_overlayOpacity);
    painter.drawImage(frame, m_window.photoCache().preview(photo.file).picture);
    painter.setOpacity(1);
    QPainterPath outline;
    outline.addRect(frame);
    drawOutline(painter, outline, colours::accent);
    drawFootCaption(painter, m_viewport.size(),
                    tr("Through %1   ·   Escape or orbit to leave").arg(toQString(photo.name)));
}

void CameraViews::paintFrustums(QPainter& painter) {
    const dvec3 eye = m_navigator.view().camera.pose.position;
    const auto drawEdge = [&](dvec3 from, dvec3 to) {
        const std::optional<QPointF> a = m_navigator.project(from);
        const std::optional<QPointF> b = m_navigator.project(to);
        if (a && b)
            painter.drawLine(*a, *b);
    };
    for (const Frustum& frustum : m_frustums) {
        const dvec3 apex = frustum.camera.pose.position;
        // One that the eye is in or beside would only draw long lines across the model.
        if (glm::distance(apex, eye) < m_navigator.sceneRadius() * 0.7)
            continue;
        painter.setPen(QPen(frustum.colour, 0));
        for (size_t i = 0; i < frustum.corners.size(); ++i) {
            drawEdge(apex, frustum.corners.at(i));
            drawEdge(frustum.corners.at(i), frustum.corners.at((i + 1) % frustum.corners.size()));
        }
    }
}

} // namespace spolvero
