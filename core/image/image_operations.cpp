#include "image/image_operations.h"

#include "base/parallel.h"

#include <cstring>
#include <opencv2/imgproc.hpp>

namespace spolvero {
namespace {

/// Shares the image's memory.
cv::Mat matrixOf(const Image& image) {
    const int type =
        visitSampleType(image.type(), []<class Sample>(Sample) { return CV_MAKETYPE(cv::DataType<Sample>::depth, 4); });
    return {image.size().y, image.size().x, type, const_cast<uint8_t*>(image.row(0))};
}

/// OpenCV averages areas only when both sides shrink, so a stretch takes two steps.
Image resampled(const Image& image, ivec2 size) {
    const ivec2 shrunk = glm::min(size, image.size());
    if (shrunk != size && shrunk != image.size())
        return resampled(resampled(image, shrunk), size);
    Image result(size, image.type());
    cv::resize(matrixOf(image), matrixOf(result), {size.x, size.y}, 0, 0,
               shrunk == size ? cv::INTER_AREA : cv::INTER_LINEAR);
    return result;
}

} // namespace

Image resized(const Image& image, ivec2 size) {
    if (size == image.size())
        return image.clone();
    if (image.isOpaque())
        return resampled(image, size);
    Image premultiplied = converted(image, SampleType::Float);
    changePixels(premultiplied, [](vec4 pixel) { return vec4(vec3(pixel) * pixel.a, pixel.a); });
    Image result = resampled(premultiplied, size);
    unpremultiply(result);
    return converted(result, image.type());
}

Image halved(const Image& image, ivec2 corner, ivec2 size) {
    Image half(glm::max(size / 2, 1), image.type());
    cv::resize(matrixOf(image)({corner.x, corner.y, size.x, size.y}), matrixOf(half), {half.size().x, half.size().y});
    return half;
}

ivec2 fitWithin(ivec2 size, int longestSide) {
    const double scale = static_cast<double>(longestSide) / std::max(size.x, size.y);
    return scale >= 1 ? size : glm::max(ivec2(glm::round(dvec2(size) * scale)), 1);
}

Image converted(const Image& image, SampleType type) {
    if (type == image.type())
        return image.clone();
    Image result(image.size(), type);
    visitSampleType(image.type(), [&]<class From>(From) {
        visitSampleType(type, [&]<class To>(To) {
            parallelFor(image.size().y, [&](int y) {
                const From* from = image.row<From>(y);
                To* to = result.row<To>(y);
                for (int i = 0; i < 4 * image.size().x; ++i)
                    to[i] = toSample<To>(from[i] / fullSample<From>);
            });
        });
    });
    return result;
}

void changePixels(Image& image, const std::function<vec4(vec4)>& change) {
    parallelFor(image.size().y, [&](int y) {
        for (int x = 0; x < image.size().x; ++x)
            image.setPixel({x, y}, change(image.pixel({x, y})));
    });
}

void unpremultiply(Image& image) {
    changePixels(image, [](vec4 pixel) { return pixel.a > 0 ? vec4(vec3(pixel) / pixel.a, pixel.a) : pixel; });
}

ivec2 uprightSize(ivec2 size, int orientation) {
    return orientation >= 5 ? ivec2(size.y, size.x) : size;
}

Image turnedUpright(const Image& image, int orientation) {
    const bool mirrorsX = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrorsY = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    const ivec2 last = image.size() - 1;
    Image result(uprightSize(image.size(), orientation), image.type());
    visitSampleType(image.type(), [&]<class Sample>(Sample) {
        parallelFor(result.size().y, [&](int y) {
            for (int x = 0; x < result.size().x; ++x) {
                const ivec2 from = uprightSize({x, y}, orientation);
                const Sample* row = image.row<Sample>(mirrorsY ? last.y - from.y : from.y);
                std::memcpy(result.row<Sample>(y) + 4 * x, row + 4 * (mirrorsX ? last.x - from.x : from.x),
                            4 * sizeof(Sample));
            }
        });
    });
    return result;
}

} // namespace spolvero
