#include "io/cameras/numbers.h"

#include "base/error.h"

#include <cmath>

namespace spolvero::cameras {

bool findContent(TextScanner& text) {
    while (!text.atEnd() && !text.lineHasMore())
        text.nextLine();
    return !text.atEnd();
}

Numbers readNumberLine(TextScanner& text, size_t least) {
    findContent(text);
    Numbers values;
    while (values.size() < least || text.lineHasMore())
        values.push_back(text.number());
    return values;
}

ivec2 frameSize(double width, double height) {
    for (const double side : {width, height})
        if (!(side >= 1 && side <= 1e6) || side != std::floor(side))
            throw Error(translate("Cameras", "%1 x %2 is not the size of a photo").arg(width).arg(height));
    return {width, height};
}

glm::dmat3 matrixFromRows(std::span<const double> values, size_t columns) {
    glm::dmat3 matrix;
    for (int row = 0; row < 3; ++row)
        for (int column = 0; column < 3; ++column)
            matrix[column][row] = values[row * columns + column];
    return matrix;
}

dvec3 translationFromRows(std::span<const double> values) {
    return {values[3], values[7], values[11]};
}

Pose poseFromExtrinsics(const glm::dmat3& rotation, dvec3 translation) {
    return {rotation, -(translation * rotation)};
}

Pose poseFromOpenGl(std::span<const double> values) {
    return {openGlFlip * glm::transpose(matrixFromRows(values, 4)), translationFromRows(values)};
}

} // namespace spolvero::cameras
