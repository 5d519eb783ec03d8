#include "base/error.h"
#include "io/cameras/formats.h"

#include <map>

namespace spolvero::cameras {
namespace {

void setDistortion(const Node& intrinsic, LensDescription& lens) {
    const std::string type = intrinsic.at("type").text;
    const std::string model =
        type == "pinhole" && intrinsic.find("distortionType") ? intrinsic.textOf("distortionType") : type;
    const std::string undistortion = intrinsic.textOf("undistortionType");
    if (!undistortion.empty() && undistortion != "none")
        failAtLensModel(undistortion);
    if (model == "pinhole" || model == "none")
        return;
    const Node& terms = intrinsic.at("distortionParams");
    if (model == "radial1" || model == "radialk1" || model == "radial3" || model == "radialk3") {
        lens.distortion.radial = terms.numbers();
    } else if (model == "brown") {
        const Numbers k = terms.numbers(5);
        lens.distortion = {.radial = {k[0], k[1], k[2]}, .tangential = {k[3], k[4]}};
    } else if (model == "fisheye4" || model == "fisheye" || model == "fisheye1") {
        lens.model = model == "fisheye1" ? LensModel::FieldOfView : LensModel::Equidistant;
        lens.parameters = terms.numbers(1);
    } else {
        failAtLensModel(model);
    }
}

LensDescription parseLens(const Node& intrinsic, const Numbers& version) {
    LensDescription lens{.size = frameSize(intrinsic.number("width"), intrinsic.number("height"))};
    const Numbers centre = intrinsic.at("principalPoint").numbers(2);
    lens.principalPoint =
        dvec2(centre[0], centre[1]) + (version < Numbers{1, 2, 1} ? dvec2(0) : dvec2(lens.size) / 2.0);
    if (const Node* inPixels = intrinsic.find("pxFocalLength")) {
        const Numbers focal = inPixels->numbers(1);
        lens.focalLength = {focal.front(), focal.back()};
    } else {
        const double focal =
            intrinsic.number("focalLength") * std::max(lens.size.x, lens.size.y) / intrinsic.number("sensorWidth");
        const double ratio = intrinsic.number("pixelRatio", 1);
        lens.focalLength = version < Numbers{1, 2, 5}    ? dvec2(focal, focal / ratio)
                           : version < Numbers{1, 2, 11} ? dvec2(focal, focal * ratio)
                                                         : dvec2(focal / ratio, focal);
    }
    setDistortion(intrinsic, lens);
    return lens;
}

Pose parsePose(const Node& transform) {
    return {glm::transpose(matrixFromRows(transform.at("rotation").numbers(9))), transform.vector("center")};
}

using Index = std::map<std::string, const Node*>;

Index indexed(const Node* list, std::string_view idName) {
    Index index;
    if (list)
        for (const Node& item : list->children)
            index[item.textOf(idName)] = &item;
    return index;
}

/// Nothing when the rig's camera was not solved.
std::optional<Pose> withinRig(const Pose& pose, const Node& view, const Index& rigs) {
    const auto rig = rigs.find(view.textOf("rigId"));
    if (rig == rigs.end() || view.textOf("isPoseIndependant") == "true" || view.textOf("isPoseIndependant") == "1")
        return pose;
    const std::vector<Node>& members = rig->second->at("subPoses").children;
    const double index = view.number("subPoseId");
    if (!(index >= 0 && index < static_cast<double>(members.size())))
        return std::nullopt;
    const Node& member = members[static_cast<size_t>(index)];
    if (member.textOf("status") == "uninitialized")
        return std::nullopt;
    const Pose local = parsePose(member.at("pose"));
    return Pose{local.cameraFromWorld * pose.cameraFromWorld, pose.toWorld(local.position)};
}

} // namespace

CameraSet parseMeshroom(const Node& root) {
    const Numbers version = root.at("version").numbers(3);
    const Index intrinsics = indexed(root.find("intrinsics"), "intrinsicId");
    const Index poses = indexed(root.find("poses"), "poseId");
    const Index rigs = indexed(root.find("rigs"), "rigId");
    CameraSet cameras;
    for (const Node& view : root.at("views").children) {
        FileCamera& camera = cameras.emplace_back(FileCamera{view.at("path").text});
        const auto pose = poses.find(view.textOf("poseId"));
        const auto intrinsic = intrinsics.find(view.textOf("intrinsicId"));
        if (pose == poses.end() || intrinsic == intrinsics.end())
            continue;
        camera.lens = parseLens(*intrinsic->second, version);
        camera.pose = withinRig(parsePose(pose->second->at("pose").at("transform")), view, rigs);
        // From Meshroom 2023 on, meshes are written with y and z negated.
        if (camera.pose && version >= Numbers{1, 2, 3})
            camera.pose = Pose{camera.pose->cameraFromWorld * openGlFlip, openGlFlip * camera.pose->position};
    }
    return cameras;
}

} // namespace spolvero::cameras
