#include "base/error.h"
#include "camera/lens_formula.h"
#include "io/cameras/formats.h"

#include <cmath>

namespace spolvero::cameras {
namespace {

using std::numbers::pi;

Numbers readPolynomial(TextScanner& text) {
    const Numbers line = readNumberLine(text, 3);
    if (line[0] != static_cast<double>(line.size() - 1))
        throw Error(
            translate("Cameras", "is not an OCamCalib result: line %1 does not hold a count and that many terms")
                .arg(text.lineNumber()));
    return {line.begin() + 1, line.end()};
}

/// The inverse polynomial was fitted to the direct one out to some radius, and is nonsense beyond.
double fittedRange(const Numbers& direct, const Numbers& inverse, ivec2 size) {
    const double tolerance = std::max(1.0, glm::length(dvec2(size)) / 2000);
    constexpr int steps = 720;
    for (int step = steps / 16; step < steps; ++step) {
        const double theta = pi * step / steps;
        const double radius = polynomial(inverse, theta - pi / 2);
        if (std::abs(std::atan2(radius, -polynomial(direct, radius)) - theta) * radius / theta > tolerance)
            return theta;
    }
    return pi;
}

} // namespace

FileCamera parseOCamCalib(std::string_view content) {
    TextScanner text(content);
    const Numbers direct = readPolynomial(text);
    const Numbers inverse = readPolynomial(text);
    const Numbers centre = readNumberLine(text, 2);
    const Numbers affine = readNumberLine(text, 3);
    const Numbers sides = readNumberLine(text, 2);
    // OCamCalib gives rows before columns.
    const ivec2 size = frameSize(sides[1], sides[0]);
    return {.lens = {.model = LensModel::OCamCalib,
                     .size = size,
                     .focalLength = {1, affine[0]},
                     .principalPoint = dvec2(centre[1], centre[0]) + 0.5,
                     .skew = {affine[2], affine[1]},
                     .parameters = inverse,
                     .maxTheta = fittedRange(direct, inverse, size)}};
}

} // namespace spolvero::cameras
