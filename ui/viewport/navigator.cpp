#include "viewport/navigator.h"

#include "conversions.h"

#include <glm/gtc/quaternion.hpp>

namespace spolvero {
namespace {

constexpr dvec3 uprightUp(0, 1, 0);
constexpr double orbitPerPixel = 0.4 * degree;
constexpr double lookPerPixel = 0.2 * degree;

/// Enough vertices to frame any mesh, and the outermost one on each side.
std::vector<vec3> outlineOf(const Mesh& mesh, const Box3& bounds) {
    const size_t stride = mesh.positions.size() / 20000 + 1;
    std::vector<vec3> points;
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const vec3 point = mesh.positions[i];
        if (i % stride == 0 || glm::any(glm::equal(point, bounds.low)) || glm::any(glm::equal(point, bounds.high)))
            points.push_back(point);
    }
    return points;
}

} // namespace

void Navigator::setScene(const Document& document) {
    const bool sameModel = m_model.lock() == document.model;
    if (sameModel && m_uprightFromMesh == document.uprightFromMesh)
        return;
    bool moved = std::exchange(m_uprightFromMesh, document.uprightFromMesh) != document.uprightFromMesh;
    if (!sameModel) {
        m_model = document.model;
        const Box3 bounds = document.model->mesh.bounds();
        m_outline = outlineOf(document.model->mesh, bounds);
        const double radius = glm::length(dvec3(bounds.size())) / 2;
        moved |= std::exchange(m_centre, bounds.centre()) != dvec3(bounds.centre());
        m_radius = radius > 0 ? radius : 1;
    }
    if (moved)
        goHome();
}

void Navigator::setFlatScene(int set, const Box2& bounds) {
    const std::vector<vec3> outline{vec3(bounds.low, 0), vec3(bounds.high, 0)};
    if (m_view.flatSet == set && m_outline == outline)
        return;
    m_view.flatSet = set;
    m_outline = outline;
    m_centre = dvec3(bounds.centre(), 0);
    m_radius = glm::length(bounds.size()) / 2;
    m_state.orthographic = true;
    lookFrom({0, 0, 1});
}

void Navigator::setScreen(QSizeF size, double pixelRatio) {
    if (size.isEmpty() || (size == m_size && pixelRatio == m_pixelRatio))
        return;
    m_size = size;
    m_pixelRatio = pixelRatio;
    if (m_keepsFramed)
        frame();
    else
        rebuildView();
}

void Navigator::setState(const ViewBookmark& state) {
    m_state = state;
    m_through.reset();
    rebuildView();
}

void Navigator::setSectionPlane(const std::optional<dvec4>& plane) {
    m_state.sectionPlane = plane;
    rebuildView();
}

std::optional<QPointF> Navigator::project(dvec3 point) const {
    const Lens& lens = *m_view.camera.lens;
    const dvec3 seen = m_view.camera.pose.toCamera(point);
    const double limit = std::min(lens.thetaLimit(), lens.isRectilinear() ? 89 * degree : std::numbers::pi);
    if (!lens.isOrthographic() && seen.z <= glm::length(seen) * std::cos(limit))
        return std::nullopt;
    return toPoint(lens.project(seen) / m_pixelRatio);
}

dvec3 Navigator::pointAtPivotDepth(QPointF position) const {
    const dvec2 offset = toVector(position - screenCentre()) / focalLength();
    return m_state.pose.toWorld(dvec3(offset, 1) * m_state.pivotDistance);
}

dvec3 Navigator::pivot() const {
    return m_through ? m_centre : pointAtPivotDepth(screenCentre());
}

double Navigator::focalLength() const {
    return m_size.height() / 2 / std::tan(m_state.fieldOfView / 2);
}

double Navigator::scale() const {
    return m_state.orthographic ? focalLength() / m_state.pivotDistance : focalLength();
}

dvec2 Navigator::extentAlong(dvec3 direction) const {
    dvec2 extent(glm::dot(m_centre, direction));
    for (const vec3& point : m_outline) {
        const double along = glm::dot(dvec3(point), direction);
        extent = {std::min(extent.x, along), std::max(extent.y, along)};
    }
    return extent;
}

void Navigator::turn(QPointF angles, dvec3 around) {
    Pose& pose = m_state.pose;
    const dvec3 right = dvec3(1, 0, 0) * pose.cameraFromWorld;
    const glm::dquat rotation =
        glm::angleAxis(-angles.x(), meshFromUpright(uprightUp)) * glm::angleAxis(-angles.y(), right);
    pose.position = around + rotation * (pose.position - around);
    pose.cameraFromWorld =
        glm::mat3_cast(glm::normalize(glm::quat_cast(pose.cameraFromWorld) * glm::conjugate(rotation)));
    rebuildView();
}

void Navigator::orbit(QPointF drag, dvec3 around) {
    stepOutOfCamera();
    turn(drag * orbitPerPixel, around);
}

void Navigator::look(QPointF drag) {
    stepOutOfCamera();
    turn(drag * lookPerPixel, m_state.pose.position);
}

void Navigator::pan(QPointF drag, dvec3 anchor) {
    if (m_through) {
        m_throughShift += drag;
    } else {
        const double depth = m_state.orthographic ? 1 : m_state.pose.toCamera(anchor).z;
        m_state.pose.position = m_state.pose.toWorld({-toVector(drag) * depth / scale(), 0});
    }
    rebuildView();
}

void Navigator::zoom(double factor, dvec3 anchor, QPointF position) {
    if (m_through) {
        const double growth = std::clamp(m_throughZoom / factor, 0.25, 64.0) / m_throughZoom;
        m_throughZoom *= growth;
        const QPointF fixed = position - screenCentre();
        m_throughShift = fixed + (m_throughShift - fixed) * growth;
    } else {
        const double depth = m_state.orthographic ? m_state.pivotDistance : m_state.pose.toCamera(anchor).z;
        if (depth <= 0)
            return;
        m_state.pivotDistance = std::clamp(depth * factor, m_radius * 1e-4, m_radius * 1e3);
        m_state.pose.position = anchor + (m_state.pose.position - anchor) * (m_state.pivotDistance / depth);
    }
    rebuildView();
}

void Navigator::walk(dvec3 step) {
    stepOutOfCamera();
    m_state.orthographic = false;
    m_state.pose.position = m_state.pose.toWorld({step.x, 0, step.z}) + meshFromUpright(uprightUp) * step.y;
    rebuildView();
}

void Navigator::frame() {
    stepOutOfCamera();
    Pose& pose = m_state.pose;
    Box<dvec3> seen;
    for (const vec3& point : m_outline)
        seen.add(pose.toCamera(point));
    const dvec3 middle = seen.empty() ? pose.toCamera(m_centre) : seen.centre();
    const dvec2 slope = 0.86 * toVector(screenCentre()) / focalLength();
    double distance = m_radius * 0.01;
    for (const vec3& point : m_outline) {
        const dvec3 offset = pose.toCamera(point) - middle;
        const dvec2 needed = glm::abs(dvec2(offset)) / slope;
        distance = std::max(distance, std::max(needed.x, needed.y) - (m_state.orthographic ? 0 : offset.z));
    }
    pose.position = pose.toWorld(middle - dvec3(0, 0, distance));
    m_state.pivotDistance = distance;
    rebuildView();
    m_keepsFramed = true;
}

void Navigator::aim(dvec3 forward) {
    const double steepness = glm::dot(forward, meshFromUpright(uprightUp));
    const dvec3 up = meshFromUpright(std::abs(steepness) > 0.9999 ? dvec3(0, 0, steepness) : uprightUp);
    m_state.pose.cameraFromWorld = Pose::lookingAt(dvec3(0), forward, up).cameraFromWorld;
}

void Navigator::lookFrom(dvec3 direction) {
    m_through.reset();
    aim(-meshFromUpright(glm::normalize(direction)));
    frame();
}

void Navigator::goHome() {
    lookFrom({0.45, 0.3, 1});
}

void Navigator::stepInside() {
    m_through.reset();
    aim(meshFromUpright({0, 0, -1}));
    m_state.pose.position = m_centre;
    m_state.pivotDistance = m_radius / 2;
    m_state.fieldOfView = std::max(m_state.fieldOfView, 75 * degree);
    m_state.orthographic = false;
    rebuildView();
}

void Navigator::lookThrough(const Camera& camera) {
    if (!camera.lens->isUsable())
        return stopLookingThrough();
    if (!m_through) {
        m_throughZoom = 1;
        m_throughShift = {};
    }
    m_through = camera;
    rebuildView();
}

void Navigator::stopLookingThrough() {
    if (std::exchange(m_through, std::nullopt))
        rebuildView();
}

void Navigator::stepOutOfCamera() {
    const std::optional<Camera> camera = std::exchange(m_through, std::nullopt);
    if (!camera)
        return;
    aim(camera->pose.forward());
    m_state.pose.position = camera->pose.position;
    m_state.pivotDistance = std::max(camera->pose.toCamera(m_centre).z, m_radius * 0.1);
    m_state.orthographic = camera->lens->isOrthographic();
}

QRectF Navigator::throughFrame() const {
    if (!m_through)
        return {};
    const ivec2 pixels = m_through->lens->size();
    QRectF area({}, QSizeF(pixels.x, pixels.y).scaled(m_size, Qt::KeepAspectRatio) * 0.94 * m_throughZoom);
    area.moveCenter(screenCentre() + m_throughShift);
    return area;
}

void Navigator::rebuildView() {
    const ivec2 pixels = glm::max(ivec2(glm::round(toVector(screenCentre()) * 2.0 * m_pixelRatio)), 1);
    Camera& camera = m_view.camera;
    if (m_through) {
        const QRectF area = throughFrame();
        const dvec2 magnification(area.width() * m_pixelRatio / m_through->lens->size().x);
        camera = {m_through->pose,
                  reframedLens(m_through->lens, pixels, magnification, toVector(area.topLeft()) * m_pixelRatio)};
    } else {
        const auto makeLens = m_state.orthographic ? orthographicLens : pinholeLens;
        camera = {m_state.pose,
                  makeLens(pixels, dvec2(scale() * m_pixelRatio), toVector(screenCentre()) * m_pixelRatio)};
        // An orthographic view cuts nothing off, however far it zooms in.
        if (m_state.orthographic)
            camera.pose.position = camera.pose.toWorld({0, 0, camera.pose.toCamera(m_centre).z - 2 * m_radius});
    }
    m_view.sectionPlane = m_state.sectionPlane;
    m_keepsFramed = false;
    Q_EMIT changed();
}

} // namespace spolvero
