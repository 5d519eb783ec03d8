#include "base/parallel.h"
#include "image/colour.h"
#include "image/image_operations.h"
#include "io/images/codecs.h"

#include <lcms2.h>

namespace spolvero::images {
namespace {

using Profile = std::unique_ptr<void, decltype(&cmsCloseProfile)>;
using Transform = std::unique_ptr<void, decltype(&cmsDeleteTransform)>;

/// Converts in place, leaving each fourth sample alone. Null when the profile is of no use.
Transform transformToSrgb(const Decoded& decoded, SampleType type) {
    const Profile source(cmsOpenProfileFromMem(decoded.colourProfile.data(), decoded.colourProfile.size()),
                         cmsCloseProfile);
    if (!source)
        return {nullptr, cmsDeleteTransform};
    const Profile srgb(cmsCreate_sRGBProfile(), cmsCloseProfile);
    const cmsUInt32Number depth = BYTES_SH(bytesPerSample(type)) | FLOAT_SH(type == SampleType::Float);
    const cmsUInt32Number rgba = COLORSPACE_SH(PT_RGB) | CHANNELS_SH(3) | EXTRA_SH(1);
    cmsUInt32Number layout = rgba;
    if (decoded.samples == Samples::Cmyk)
        layout = COLORSPACE_SH(PT_CMYK) | CHANNELS_SH(4);
    else if (cmsGetColorSpace(source.get()) == cmsSigGrayData)
        layout = COLORSPACE_SH(PT_GRAY) | CHANNELS_SH(1) | EXTRA_SH(3);
    // The table that Little CMS would make for 16 bits is off by several 8-bit steps near the edge of the gamut.
    const bool exact = type == SampleType::Short && decoded.samples != Samples::Cmyk;
    return {cmsCreateTransform(source.get(), layout | depth, srgb.get(), rgba | depth, INTENT_RELATIVE_COLORIMETRIC,
                               cmsFLAGS_BLACKPOINTCOMPENSATION | (exact ? cmsFLAGS_NOOPTIMIZE : 0)),
            cmsDeleteTransform};
}

/// Most profiles are some edition of sRGB, for which converting would cost time and add only rounding.
bool isSrgb(const Decoded& decoded) {
    constexpr int levels = 6;
    const Transform transform = transformToSrgb(decoded, SampleType::Byte);
    if (!transform || decoded.samples == Samples::Cmyk)
        return false;
    for (int i = 0; i < levels * levels * levels; ++i) {
        const glm::u8vec4 before = glm::ivec4(i % levels, i / levels % levels, i / levels / levels, 0) * 45 + 20;
        glm::u8vec4 after = before;
        cmsDoTransform(transform.get(), &before, &after, 1);
        if (glm::any(glm::greaterThan(glm::abs(glm::ivec4(after) - glm::ivec4(before)), glm::ivec4(1))))
            return false;
    }
    return true;
}

} // namespace

void convertToSrgb(Decoded& decoded) {
    Image& image = decoded.image;
    // One pixel that is not a number would spread through every filter. The bound is the largest half float.
    if (image.type() == SampleType::Float) {
        changePixels(image, [](vec4 pixel) {
            return glm::clamp(glm::mix(pixel, vec4(0), glm::isnan(pixel)), vec4(vec3(-65504), 0), vec4(vec3(65504), 1));
        });
    }
    if (!decoded.colourProfile.empty() && isSrgb(decoded))
        return;
    if (const Transform transform = transformToSrgb(decoded, image.type())) {
        parallelFor(image.size().y,
                    [&](int y) { cmsDoTransform(transform.get(), image.row(y), image.row(y), image.size().x); });
        if (decoded.samples == Samples::Cmyk)
            changePixels(image, [](vec4 pixel) { return vec4(vec3(pixel), 1); });
    } else if (decoded.samples == Samples::Cmyk) {
        changePixels(image, [](vec4 inks) { return vec4((1.0F - vec3(inks)) * (1 - inks.w), 1); });
    } else if (decoded.samples == Samples::LinearRgba) {
        changePixels(image, [](vec4 pixel) { return vec4(srgbFromLinear(vec3(pixel)), pixel.a); });
    }
}

} // namespace spolvero::images
