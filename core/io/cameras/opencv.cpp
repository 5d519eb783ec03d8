#include "base/error.h"
#include "camera/rotation.h"
#include "io/cameras/formats.h"

#include <algorithm>

namespace spolvero::cameras {
namespace {

using Names = std::initializer_list<std::string_view>;

/// Keys are only customary, so they match in any case and without underscores.
std::string plainName(const Node& node) {
    std::string name;
    for (const char letter : node.name)
        if (letter != '_')
            name += letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    return name;
}

/// A stereo calibration ends its keys in "left" or "1"; a key with that suffix wins over one without.
const Node* findKey(const Node& root, Names names, const std::string& suffix = {}) {
    for (const std::string& ending : {suffix, std::string()})
        for (const Node& child : root.children)
            if (std::ranges::any_of(
                    names, [&](std::string_view name) { return plainName(child) == std::string(name) + ending; }))
                return &child;
    return nullptr;
}

Numbers valuesOf(const Node& matrix, size_t least) {
    return (matrix.find("data") ? matrix.at("data") : matrix).numbers(least);
}

ivec2 findSize(const Node& root, const std::string& suffix) {
    if (const Node* both = findKey(root, {"resolution", "imagesize", "size", "dim"}, suffix)) {
        const Numbers sides = valuesOf(*both, 2);
        return frameSize(sides[0], sides[1]);
    }
    const Node* width = findKey(root, {"imagewidth", "width"}, suffix);
    const Node* height = findKey(root, {"imageheight", "height"}, suffix);
    return width && height ? frameSize(width->numbers(1)[0], height->numbers(1)[0]) : ivec2(0);
}

std::optional<bool> statedFisheye(const Node& root) {
    if (const Node* flag = findKey(root, {"fisheyemodel", "fisheye"}))
        return flag->text == "1" || flag->text == "true" || flag->text == "True";
    if (const Node* model = findKey(root, {"distortionmodel"}))
        return model->text == "equidistant" || model->text == "fisheye";
    return std::nullopt;
}

FileCamera parseCamera(const Node& root, const Node& matrix, const std::string& suffix) {
    const Numbers k = valuesOf(matrix, 9);
    FileCamera camera{
        .lens = {LensModel::Perspective, findSize(root, suffix), {k[0], k[4]}, dvec2(k[2], k[5]) + 0.5, {k[1], 0}},
        .lensName = suffix};
    if (camera.lens.size.x == 0)
        camera.units = LensUnits::PixelsFromCorner;

    const Node* termList = findKey(
        root, {"distortioncoefficients", "distortioncoeffs", "distcoeffs", "distcoeff", "distortion", "dist", "d"},
        suffix);
    const Numbers terms = termList ? valuesOf(*termList, 4) : Numbers{};
    LensDescription fisheye = camera.lens;
    fisheye.model = LensModel::Equidistant;
    fisheye.parameters = terms;
    camera.lens.distortion = openCvDistortion(terms);
    const std::optional<bool> isFisheye = statedFisheye(root);
    if (isFisheye == true)
        camera.lens = fisheye;
    else if (!isFisheye && terms.size() == 4)
        camera.lensIfFisheye = fisheye;

    const Node* rotation = findKey(root, {"rvec"}, suffix);
    const Node* translation = findKey(root, {"tvec"}, suffix);
    if (rotation && translation) {
        const Numbers r = valuesOf(*rotation, 3);
        const Numbers t = valuesOf(*translation, 3);
        camera.pose = poseFromExtrinsics(rotationAbout({r[0], r[1], r[2]}), {t[0], t[1], t[2]});
    }
    return camera;
}

} // namespace

Distortion openCvDistortion(const Numbers& coefficients) {
    const auto pick = [&](std::initializer_list<size_t> indices) {
        Numbers picked;
        for (const size_t index : indices)
            if (index < coefficients.size())
                picked.push_back(coefficients[index]);
        return picked;
    };
    return {pick({0, 1, 4}), pick({5, 6, 7}), pick({2, 3}), pick({8, 9, 10, 11}), pick({12, 13})};
}

CameraSet parseOpenCv(const Node& root) {
    const Names matrixNames{"cameramatrix", "intrinsicmatrix", "intrinsics", "mtx", "k", "m"};
    if (const Node* matrix = findKey(root, matrixNames))
        return {parseCamera(root, *matrix, {})};
    CameraSet cameras;
    for (const char* suffix : {"left", "right", "1", "2"})
        if (const Node* matrix = findKey(root, matrixNames, suffix))
            cameras.push_back(parseCamera(root, *matrix, suffix));
    return cameras;
}

} // namespace spolvero::cameras
