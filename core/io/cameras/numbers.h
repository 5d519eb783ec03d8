#pragma once

#include "camera/camera.h"
#include "io/meshes/text_scanner.h"

#include <span>
#include <vector>

namespace spolvero::cameras {

using meshes::TextScanner;
using Numbers = std::vector<double>;

/// Passes blank lines and comments. Returns whether anything follows.
bool findContent(TextScanner& text);
/// All of the next line that has content, which must hold at least `least` numbers. Throws Error.
Numbers readNumberLine(TextScanner& text, size_t least);
/// Throws Error unless both are whole and positive.
ivec2 frameSize(double width, double height);

/// The top left of a matrix with `columns` columns, stored row by row.
glm::dmat3 matrixFromRows(std::span<const double> values, size_t columns = 3);
/// The last column of a matrix with four, stored row by row.
dvec3 translationFromRows(std::span<const double> values);

/// Swaps our camera axes for OpenGL's, which have y up and look along -z, and back.
inline const glm::dmat3 openGlFlip(1, 0, 0, 0, -1, 0, 0, 0, -1);

/// From x = R * X + t.
Pose poseFromExtrinsics(const glm::dmat3& rotation, dvec3 translation);
/// From a camera-to-world matrix with OpenGL's camera axes, stored row by row.
Pose poseFromOpenGl(std::span<const double> values);

} // namespace spolvero::cameras
