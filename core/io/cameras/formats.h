#pragma once

#include "io/cameras/camera_set.h"
#include "io/cameras/node.h"

/// One source file for each. Errors give only a cause.
namespace spolvero::cameras {

CameraSet parseBundler(std::string_view content);
/// Names the cameras from the list.txt that goes with them.
void applyBundlerList(std::string_view list, CameraSet& cameras);
CameraSet parseFspyProject(std::string_view content);
FileCamera parseFspyCamera(const Node& root);
CameraSet parseKalibr(const Node& root);
CameraSet parseMeshroom(const Node& root);
CameraSet parseMetashape(const Node& root);
CameraSet parseNerfstudio(const Node& root);
FileCamera parseOCamCalib(std::string_view content);
/// Empty when the file holds no camera matrix.
CameraSet parseOpenCv(const Node& root);
FileCamera parseRealityScan(const Node& root);

/// From k1 k2 p1 p2 [k3 [k4 k5 k6 [s1 s2 s3 s4 [tx ty]]]].
Distortion openCvDistortion(const Numbers& coefficients);
[[noreturn]] void failAtLensModel(const std::string& name);

} // namespace spolvero::cameras
