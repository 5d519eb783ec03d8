#include "tools/photo_placement.h"

#include "conversions.h"

#include <glm/gtc/quaternion.hpp>
#include <numbers>

namespace spolvero {

QTransform PhotoPlacement::viewFromPhoto() const {
    return QTransform::fromTranslate(centre.x(), centre.y())
        .rotateRadians(rotation)
        .scale(scale, scale)
        .translate(-photoSize.x / 2.0, -photoSize.y / 2.0);
}

Camera PhotoPlacement::camera(const Camera& view, double viewScale) const {
    constexpr dvec3 axis(0, 0, 1);
    const glm::dquat roll = glm::angleAxis(-rotation, axis);
    const dvec2 focalLength(viewScale / scale);
    Pose pose = view.pose;
    if (lens == PlacedLens::Fisheye && !view.lens->isOrthographic()) {
        const glm::dquat aim(glm::normalize(dvec3(toVector(centre), viewScale)), axis);
        pose.cameraFromWorld = glm::mat3_cast(roll * aim) * pose.cameraFromWorld;
        return {pose, equidistantLens(photoSize, focalLength, dvec2(photoSize) / 2.0)};
    }
    pose.cameraFromWorld = glm::mat3_cast(roll) * pose.cameraFromWorld;
    const auto makeLens = view.lens->isOrthographic() ? orthographicLens : pinholeLens;
    return {pose, makeLens(photoSize, focalLength, toVector(viewFromPhoto().inverted().map(QPointF())))};
}

double PhotoPlacement::fieldOfView(double viewScale) const {
    const double width = photoSize.x * scale / viewScale;
    return lens == PlacedLens::Fisheye ? width : 2 * std::atan(width / 2);
}

void PhotoPlacement::setFieldOfView(double angle, double viewScale) {
    const double width =
        lens == PlacedLens::Fisheye ? angle : 2 * std::tan(std::min(angle, 0.95 * std::numbers::pi) / 2);
    scale = width * viewScale / photoSize.x;
}

} // namespace spolvero
