#pragma once

#include "base/vectors.h"

#include <cstdint>
#include <memory>

namespace spolvero {

enum class SampleType : uint8_t { Byte, Short, Float };

constexpr int bytesPerSample(SampleType type) {
    return 1 << static_cast<int>(type);
}

/// RGBA pixels with straight alpha, top row first, rows unpadded. Colour is sRGB-encoded at every sample type;
/// floats may pass 1. Moved or shared, never copied by accident.
class Image {
public:
    Image() = default;
    /// The pixels start undefined.
    Image(ivec2 size, SampleType type);
    static Image filled(ivec2 size, SampleType type, vec4 colour);
    Image clone() const;

    ivec2 size() const { return m_size; }
    SampleType type() const { return m_type; }
    size_t pixelBytes() const { return 4 * bytesPerSample(m_type); }
    size_t rowBytes() const { return pixelBytes() * m_size.x; }
    size_t byteCount() const { return rowBytes() * m_size.y; }

    template <class Sample = uint8_t>
    Sample* row(int y) {
        return reinterpret_cast<Sample*>(m_bytes.get() + y * rowBytes());
    }
    template <class Sample = uint8_t>
    const Sample* row(int y) const {
        return reinterpret_cast<const Sample*>(m_bytes.get() + y * rowBytes());
    }

    /// From 0 to 1 at any sample type. Too slow for whole large images.
    vec4 pixel(ivec2 at) const;
    void setPixel(ivec2 at, vec4 colour);

    bool isOpaque() const;
    bool operator==(const Image& other) const;

private:
    ivec2 m_size{0};
    SampleType m_type = SampleType::Byte;
    std::unique_ptr<uint8_t[]> m_bytes;
};

using SharedImage = std::shared_ptr<const Image>;

/// Calls `visit` with a value of the C++ type that holds one sample.
template <class Visit>
decltype(auto) visitSampleType(SampleType type, Visit&& visit) {
    if (type == SampleType::Byte)
        return visit(uint8_t{});
    if (type == SampleType::Short)
        return visit(uint16_t{});
    return visit(float{});
}

/// The sample that stands for 1.
template <class Sample>
constexpr float fullSample = std::is_integral_v<Sample> ? static_cast<float>(std::numeric_limits<Sample>::max()) : 1;

template <class Sample>
Sample toSample(float value) {
    if constexpr (std::is_integral_v<Sample>)
        return static_cast<Sample>(glm::floor(glm::clamp(value, 0.0F, 1.0F) * fullSample<Sample> + 0.5F));
    else
        return value;
}

} // namespace spolvero
