#include "camera/lens_table.h"

#include "base/error.h"
#include "camera/black_box_projection.h"
#include "image/colour.h"
#include "image/image_operations.h"

namespace spolvero {
namespace {

constexpr int longestTableSide = 1024;

template <class Fetch>
std::optional<dvec3> interpolate(ivec2 size, dvec2 position, const Fetch& fetch) {
    const dvec2 at = position * dvec2(size) - 0.5;
    if (!(at.x > -1.5 && at.y > -1.5 && at.x < size.x + 0.5 && at.y < size.y + 0.5))
        return std::nullopt;
    const ivec2 cell = glm::clamp(ivec2(at), ivec2(0), size - 2);
    const dvec2 share = at - dvec2(cell);
    dvec3 sum(0);
    for (const ivec2 corner : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)}) {
        const vec4 value = fetch(cell + corner);
        if (!(value.a > 0.5F))
            return std::nullopt;
        sum += dvec3(value) * (corner.x ? share.x : 1 - share.x) * (corner.y ? share.y : 1 - share.y);
    }
    return std::isfinite(sum.x + sum.y + sum.z) ? std::optional(sum) : std::nullopt;
}

/// The number that the image's file held, as a direction or as a position from the top left.
vec4 storedValue(const Image& image, ivec2 at, TableKind kind) {
    const vec4 pixel = image.pixel(at);
    const bool isFloat = image.type() == SampleType::Float;
    const vec3 value = isFloat ? linearFromSrgb(vec3(pixel)) : vec3(pixel);
    if (kind != TableKind::Directions)
        return {value.x, 1 - value.y, 0, pixel.a};
    const vec3 direction = isFloat ? value : 2.0F * value - 1.0F;
    const bool isHole = value == vec3(0) || glm::length(direction) < 1e-3F;
    return isHole ? vec4(0) : vec4(glm::normalize(direction), pixel.a);
}

} // namespace

std::optional<dvec3> lookUp(const Image& table, dvec2 position) {
    return interpolate(table.size(), position, [&](ivec2 at) { return table.row<vec4>(at.y)[at.x]; });
}

LensDescription describeTable(const Image& image, const TableMeaning& meaning) {
    const ivec2 size = fitWithin(image.size(), longestTableSide);
    if (image.type() == SampleType::Byte || size.x < 2 || size.y < 2)
        throw Error(translate("Lens", "a lens table needs 16-bit or float samples, and at least 2 x 2 of them"));
    if (meaning.kind != TableKind::Directions && !(meaning.fieldOfView > 0 && meaning.fieldOfView < std::numbers::pi))
        throw Error(translate("Lens", "an ST-map needs its undistorted field of view, between 0 and 180 degrees"));
    const dvec2 focalLength =
        dvec2(1, static_cast<double>(image.size().x) / image.size().y) / (2 * std::tan(meaning.fieldOfView / 2));

    Image table(size, SampleType::Float);
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x) {
            const auto fetch = [&](ivec2 at) { return storedValue(image, at, meaning.kind); };
            auto value = interpolate(image.size(), (dvec2(x, y) + 0.5) / dvec2(size), fetch);
            if (value && meaning.kind == TableKind::RedistortStMap)
                value = glm::normalize(dvec3((dvec2(*value) - 0.5) / focalLength, 1));
            table.row<vec4>(y)[x] = value ? vec4(*value, 1) : vec4(0);
        }
    }

    LensDescription lens{LensModel::DirectionTable, image.size(), image.size()};
    lens.table = std::make_shared<const Image>(std::move(table));
    if (meaning.kind == TableKind::UndistortStMap) {
        lens.model = LensModel::StMap;
        lens.parameters = {focalLength.x, focalLength.y, 0.5, 0.5};
    }
    return lens;
}

bool isLensTable(const SharedImage& table) {
    return table && table->type() == SampleType::Float && table->size().x >= 2 && table->size().y >= 2;
}

SharedProjection stMapProjection(const LensDescription& lens) {
    if (!isLensTable(lens.table))
        return nullptr;
    const dvec2 focalLength(lens.parameters[0], lens.parameters[1]);
    const dvec2 centre(lens.parameters[2], lens.parameters[3]);
    const auto landing = [=, table = lens.table](dvec3 direction) {
        const auto value = lookUp(*table, dvec2(direction) / direction.z * focalLength + centre);
        return value ? dvec2(*value) : dvec2(nowhere);
    };
    const double corner = std::atan(glm::length(glm::max(centre, 1.0 - centre) / focalLength));
    // A map made from a polynomial may have its fold baked in.
    const double range = unfoldedRange(landing, std::min(corner, lens.maxTheta));
    if (!(range > corner / 100) || landing({0, 0, 1}).x == nowhere)
        return nullptr;
    return blackBoxProjection(landing, range < corner ? usableRange * range : corner);
}

} // namespace spolvero
