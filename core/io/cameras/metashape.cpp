#include "base/error.h"
#include "camera/camera_set_fit.h"
#include "io/cameras/formats.h"

#include <map>

namespace spolvero::cameras {
namespace {

/// Null for a sensor that was never calibrated.
const Node* calibrationOf(const Node& sensor) {
    const Node* best = nullptr;
    for (const Node* calibration : sensor.descendants("calibration"))
        if (!best || calibration->textOf("class") == "adjusted")
            best = calibration;
    return best;
}

ivec2 resolutionOf(const Node& node) {
    return frameSize(node.at("resolution").number("width"), node.at("resolution").number("height"));
}

std::optional<LensDescription> parseLens(const Node& sensor) {
    const std::string type = sensor.textOf("type");
    if (type == "spherical")
        return panoramaDescription(resolutionOf(sensor));
    LensDescription lens;
    if (type == "fisheye" || type == "equidistant_fisheye")
        lens.model = LensModel::Equidistant;
    else if (type == "equisolid_fisheye")
        lens.model = LensModel::Equisolid;
    else if (type != "frame" && !type.empty())
        failAtLensModel(type);
    const Node* calibration = calibrationOf(sensor);
    if (!calibration)
        return std::nullopt;

    const auto term = [&](const char* name) { return calibration->number(name, 0); };
    lens.size = resolutionOf(calibration->find("resolution") ? *calibration : sensor);
    lens.principalPoint = {term("cx"), term("cy")};
    if (calibration->find("fx")) {
        lens.focalLength = {term("fx"), calibration->number("fy")};
        lens.skew.x = term("skew");
    } else {
        lens.focalLength = calibration->number("f") + dvec2(term("b1"), 0);
        lens.skew.x = term("b2");
        lens.principalPoint += dvec2(lens.size) / 2.0;
    }
    // Metashape's p1 is OpenCV's p2.
    lens.distortion = {.radial = {term("k1"), term("k2"), term("k3"), term("k4")},
                       .tangential = {term("p2"), term("p1"), term("p3"), term("p4")}};
    return lens;
}

Similarity parseTransform(const Node* transform) {
    if (!transform)
        return {};
    const Node* rotation = transform->find("rotation");
    return {.to = transform->find("translation") ? transform->vector("translation") : dvec3(0),
            .rotation = rotation ? matrixFromRows(rotation->numbers(9)) : glm::dmat3(1),
            .scale = transform->number("scale", 1)};
}

void parseChunk(const Node& chunk, CameraSet& cameras) {
    std::map<std::string, const Node*> sensors, transforms;
    for (const Node* sensor : chunk.descendants("sensor"))
        sensors[sensor->textOf("id")] = sensor;
    for (const Node* component : chunk.descendants("component"))
        transforms[component->textOf("id")] = component->find("transform");
    if (!chunk.find("cameras"))
        return;

    for (const Node* node : chunk.at("cameras").descendants("camera")) {
        // Key frames of an animation are cameras without a sensor.
        const Node* sensor = sensors[node->textOf("sensor_id")];
        if (!sensor)
            continue;
        FileCamera& camera = cameras.emplace_back(FileCamera{node->at("label").text});
        const auto lens = node->find("transform") ? parseLens(*sensor) : std::nullopt;
        if (!lens)
            continue;
        const Numbers matrix = node->at("transform").numbers(16);
        const Node* ofComponent = transforms[node->textOf("component_id")];
        camera.lens = *lens;
        camera.pose = parseTransform(ofComponent ? ofComponent : chunk.find("transform"))
                          .apply({glm::transpose(matrixFromRows(matrix, 4)), translationFromRows(matrix)});
    }
}

} // namespace

CameraSet parseMetashape(const Node& root) {
    CameraSet cameras;
    for (const Node* chunk : root.descendants("chunk"))
        parseChunk(*chunk, cameras);
    return cameras;
}

} // namespace spolvero::cameras
