#include "base/error.h"
#include "io/cameras/formats.h"

namespace spolvero::cameras {
namespace {

LensDescription parseLens(const Node& camera) {
    const std::string model = camera.at("camera_model").text;
    LensDescription lens;
    if (model == "omni")
        lens.model = LensModel::Unified;
    else if (model == "ds")
        lens.model = LensModel::DoubleSphere;
    else if (model == "eucm")
        lens.model = LensModel::ExtendedUnified;
    else if (model != "pinhole")
        failAtLensModel(model);

    const Numbers size = camera.at("resolution").numbers(2);
    const Numbers intrinsics = camera.at("intrinsics").numbers(4);
    const auto sensor = intrinsics.end() - 4;
    lens.size = frameSize(size[0], size[1]);
    lens.parameters.assign(intrinsics.begin(), sensor);
    lens.focalLength = {sensor[0], sensor[1]};
    lens.principalPoint = dvec2(sensor[2], sensor[3]) + 0.5;

    const std::string distortion = camera.textOf("distortion_model");
    if (distortion == "radtan") {
        lens.distortion = openCvDistortion(camera.at("distortion_coeffs").numbers(4));
    } else if (model == "pinhole" && (distortion == "equidistant" || distortion == "fov")) {
        lens.model = distortion == "fov" ? LensModel::FieldOfView : LensModel::Equidistant;
        lens.parameters = camera.at("distortion_coeffs").numbers(1);
    } else if (!distortion.empty() && distortion != "none") {
        failAtLensModel(model + "-" + distortion);
    }
    return lens;
}

} // namespace

CameraSet parseKalibr(const Node& root) {
    CameraSet cameras;
    for (const Node& camera : root.children)
        if (camera.name.starts_with("cam"))
            cameras.push_back({.lens = parseLens(camera), .lensName = camera.name});
    return cameras;
}

} // namespace spolvero::cameras
