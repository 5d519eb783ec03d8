#include "image/image.h"

#include "base/parallel.h"

#include <cstring>

namespace spolvero {

Image::Image(ivec2 size, SampleType type)
    : m_size(size), m_type(type), m_bytes(std::make_unique_for_overwrite<uint8_t[]>(byteCount())) {}

Image Image::filled(ivec2 size, SampleType type, vec4 colour) {
    Image image(size, type);
    for (int x = 0; x < size.x; ++x)
        image.setPixel({x, 0}, colour);
    parallelFor(size.y - 1, [&](size_t y) { std::memcpy(image.row(y + 1), image.row(0), image.rowBytes()); });
    return image;
}

Image Image::clone() const {
    Image copy(m_size, m_type);
    std::memcpy(copy.row(0), row(0), byteCount());
    return copy;
}

vec4 Image::pixel(ivec2 at) const {
    return visitSampleType(m_type, [&]<class Sample>(Sample) {
        const Sample* samples = row<Sample>(at.y) + 4 * at.x;
        return vec4(samples[0], samples[1], samples[2], samples[3]) / fullSample<Sample>;
    });
}

void Image::setPixel(ivec2 at, vec4 colour) {
    visitSampleType(m_type, [&]<class Sample>(Sample) {
        for (int channel = 0; channel < 4; ++channel)
            row<Sample>(at.y)[4 * at.x + channel] = toSample<Sample>(colour[channel]);
    });
}

bool Image::isOpaque() const {
    return visitSampleType(m_type, [&]<class Sample>(Sample) {
        const Sample* samples = row<Sample>(0);
        const size_t count = byteCount() / sizeof(Sample);
        for (size_t i = 3; i < count; i += 4) {
            if (samples[i] < static_cast<Sample>(fullSample<Sample>))
                return false;
        }
        return true;
    });
}

bool Image::operator==(const Image& other) const {
    return m_size == other.m_size && m_type == other.m_type && std::memcmp(row(0), other.row(0), byteCount()) == 0;
}

} // namespace spolvero
