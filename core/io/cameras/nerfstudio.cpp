#include "base/error.h"
#include "io/cameras/formats.h"

namespace spolvero::cameras {
namespace {

LensDescription parseLens(const Node& frame, const Node& root) {
    const auto holder = [&](const char* name) -> const Node& { return frame.find(name) ? frame : root; };
    const auto number = [&](const char* name) { return holder(name).number(name); };
    const auto numberOr = [&](const char* name, double fallback) { return holder(name).number(name, fallback); };

    const ivec2 size = frameSize(number("w"), number("h"));
    const std::string model = holder("camera_model").textOf("camera_model");
    if (model == "EQUIRECTANGULAR")
        return panoramaDescription(size);
    const bool hasAngleOnly = !holder("fl_x").find("fl_x") && root.find("camera_angle_x");
    const double focal = hasAngleOnly ? size.x / (2 * std::tan(number("camera_angle_x") / 2)) : number("fl_x");
    LensDescription lens{LensModel::Perspective,
                         size,
                         {focal, numberOr("fl_y", focal)},
                         {numberOr("cx", size.x / 2.0), numberOr("cy", size.y / 2.0)}};

    Numbers terms;
    for (const char* name : {"k1", "k2", "k3", "k4", "p1", "p2"})
        terms.push_back(numberOr(name, 0));
    if (const Node* list = holder("distortion_params").find("distortion_params"))
        terms = list->numbers(6);
    const Numbers radial(terms.begin(), terms.begin() + 4);
    if (model == "OPENCV_FISHEYE" || root.textOf("is_fisheye") == "true") {
        lens.model = LensModel::Equidistant;
        lens.parameters = radial;
    } else if (model.empty() || model == "OPENCV" || model.ends_with("PINHOLE") || model.ends_with("RADIAL")) {
        lens.distortion = {.radial = radial, .tangential = {terms[4], terms[5]}};
    } else {
        failAtLensModel(model);
    }
    return lens;
}

} // namespace

CameraSet parseNerfstudio(const Node& root) {
    // The mesh is taken to come from the reconstruction that these were applied to.
    const Node* applied = root.find("applied_transform");
    const Numbers change = applied ? applied->numbers(12) : Numbers{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0};
    const glm::dmat3 turn = matrixFromRows(change, 4);
    const double scale = root.number("applied_scale", 1);

    CameraSet cameras;
    for (const Node& frame : root.at("frames").children) {
        const Pose saved = poseFromOpenGl(frame.at("transform_matrix").numbers(12));
        const Pose pose{saved.cameraFromWorld * turn,
                        glm::inverse(turn) * (saved.position / scale - translationFromRows(change))};
        cameras.push_back({frame.at("file_path").text, pose, parseLens(frame, root)});
    }
    return cameras;
}

} // namespace spolvero::cameras
