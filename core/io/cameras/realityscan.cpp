#include "base/error.h"
#include "io/cameras/formats.h"

namespace spolvero::cameras {

FileCamera parseRealityScan(const Node& root) {
    FileCamera camera{.units = LensUnits::LongSidesFromCentre};
    for (const Node* fields : root.descendants("Description")) {
        if (!fields->find("Rotation") || !fields->find("Position"))
            continue;
        camera.pose = Pose{matrixFromRows(fields->at("Rotation").numbers(9)), fields->vector("Position")};
        camera.lens.focalLength = fields->number("FocalLength35mm") / 36 * dvec2(1, fields->number("AspectRatio", 1));
        camera.lens.principalPoint = {fields->number("PrincipalPointU", 0), fields->number("PrincipalPointV", 0)};
        camera.lens.skew.x = fields->number("Skew", 0);

        const Node* list = fields->find("DistortionCoeficients");
        const Numbers k = list ? list->numbers(6) : Numbers(6);
        // The unit of the division model's radius is not documented.
        if (fields->textOf("DistortionModel") == "division" && k[0] != 0)
            throw Error(
                translate("Cameras", "RealityScan's division lens model is not supported; align with a Brown model"));
        camera.lens.distortion = {.radial = {k[0], k[1], k[2], k[3]}, .tangential = {k[5], k[4]}};
    }
    return camera;
}

} // namespace spolvero::cameras
