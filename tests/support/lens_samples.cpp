#include "support/lens_samples.h"

#include "base/error.h"
#include "camera/projection.h"
#include "image/colour.h"

namespace spolvero::test {

const std::map<std::string, LensDescription>& sampleLenses() {
    const auto lens = [](LensModel model, double focal, std::vector<double> parameters = {},
                         Distortion distortion = {}) {
        return LensDescription{model,  {1600, 1200},          {focal, focal * 1.01}, {811.5, 590.25},
                               {0, 0}, std::move(parameters), std::move(distortion)};
    };
    using enum LensModel;
    static const std::map<std::string, LensDescription> lenses{
        {"orthographic", lens(Orthographic, 400)},
        {"pinhole", lens(Perspective, 1500)},
        {"Brown", lens(Perspective, 1300, {}, {.radial = {-0.26, 0.1, -0.03}, .tangential = {5e-4, -3e-4}})},
        {"rational", lens(Perspective, 900, {}, {{0.5, -0.1, 0.01}, {0.8, -0.05, 0.02}, {1e-3, 2e-3}})},
        {"thin prism and tilt",
         lens(Perspective, 1300, {},
              {{-0.1, 0.02, 0}, {0, 0, 0}, {1e-3, 2e-3}, {2e-3, -1e-3, 1e-3, 5e-4}, {0.02, -0.03}})},
        {"equidistant", lens(Equidistant, 330)},
        {"Kannala-Brandt", lens(Equidistant, 350, {-0.02, 0.003, -0.002, 0.0002})},
        {"fisheye with prism",
         lens(Equidistant, 400, {-0.02}, {.tangential = {1e-3, 2e-3}, .prism = {1e-3, 0, 2e-3, 0}})},
        {"equisolid", lens(Equisolid, 380)},
        {"stereographic", lens(Stereographic, 260)},
        {"field of view", lens(FieldOfView, 500, {0.9})},
        {"barrel division", lens(Division, 700, {-0.2})},
        {"pincushion division", lens(Division, 1400, {0.1})},
        {"unified", lens(Unified, 900, {1.7}, {.radial = {-0.05, 0.1}, .tangential = {1e-3, 0}})},
        {"unified with a pole", lens(Unified, 600, {0.8})},
        {"extended unified", lens(ExtendedUnified, 380, {0.62, 1.05})},
        {"double sphere", lens(DoubleSphere, 310, {-0.18, 0.59})},
        {"OCamCalib", lens(OCamCalib, 1, {600, 382.5, 0, 0})},
        {"equirectangular", panoramaDescription({2000, 1000})},
    };
    return lenses;
}

std::vector<dvec3> directionsWithin(double theta, int count) {
    std::vector<dvec3> directions(count);
    for (int i = 0; i < count; ++i)
        directions[i] =
            directionOfBearing(theta * std::sqrt((i + 0.5) / count) * dvec2(std::cos(2.4 * i), std::sin(2.4 * i)));
    return directions;
}

Image tableImage(const Lens& lens, ivec2 size, const TableMeaning& meaning) {
    const dvec2 focalLength = dvec2(1, static_cast<double>(size.x) / size.y) / (2 * std::tan(meaning.fieldOfView / 2));
    const auto fromBottomLeft = [](dvec2 position) { return dvec3(position.x, 1 - position.y, 0); };
    Image image(size, SampleType::Float);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const dvec2 position = (dvec2(x, y) + 0.5) / dvec2(size);
            std::optional<dvec3> value = lens.unproject(position * dvec2(lens.size()));
            if (meaning.kind == TableKind::UndistortStMap)
                value = fromBottomLeft(lens.project({(position - 0.5) / focalLength, 1}) / dvec2(lens.size()));
            else if (value && meaning.kind == TableKind::RedistortStMap)
                value = fromBottomLeft(dvec2(*value) / value->z * focalLength + 0.5);
            image.setPixel({x, y}, value ? vec4(srgbFromLinear(vec3(*value)), 1) : vec4(0));
        }
    }
    return image;
}

bool isInFrame(const Lens& lens, dvec2 pixel) {
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x <= lens.size().x && pixel.y <= lens.size().y;
}

std::string errorFrom(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

} // namespace spolvero::test
