#include "io/images/byte_cursor.h"
#include "io/images/packed_pixel.h"

namespace spolvero::images {

Decoded decodeBmp(std::string_view content, const Request& request) {
    constexpr uint32_t fileHeaderSize = 14, plainHeaderSize = 40, headerSizeWithAlpha = 56, withMasks = 3;
    ByteCursor file(content);
    file.take(10);
    const uint32_t pixelsStart = file.number(4);
    const uint32_t headerSize = file.number(4);
    const int64_t width = static_cast<int32_t>(file.number(4));
    const int64_t height = static_cast<int32_t>(file.number(4)); // Negative when the top row comes first.
    file.take(2);
    const uint32_t bits = file.number(2);
    const uint32_t compression = file.number(4);
    const bool isKnownDepth = bits == 1 || bits == 4 || (bits % 8 == 0 && bits >= 8 && bits <= 32);
    if (headerSize < plainHeaderSize || !isKnownDepth || (compression != 0 && compression != withMasks))
        throw Error(translate("Images", "is a compressed or very old kind of BMP; save it as PNG"));
    Decoded decoded{.size = checkedSize(width, std::abs(height))};
    if (request.headerOnly)
        return decoded;

    ChannelMasks masks = bits == 16 ? masks555 : masks888;
    if (compression == withMasks) {
        file.take(20);
        for (int channel = 0; channel < (headerSize >= headerSizeWithAlpha ? 4 : 3); ++channel)
            masks[channel] = file.number(4);
    }
    file = ByteCursor(content);
    file.take(size_t{fileHeaderSize} + headerSize);
    std::vector<uint32_t> palette(bits <= 8 ? 1 << bits : 0);
    for (size_t i = 0; i < palette.size() && file.rest().size() >= 4; ++i)
        palette[i] = file.number(4);
    file = ByteCursor(content);
    file.take(pixelsStart);

    decoded.image = Image(decoded.size, SampleType::Byte);
    for (int y = 0; y < decoded.size.y; ++y) {
        ByteCursor row(file.take((width * bits + 31) / 32 * 4));
        uint8_t* to = decoded.image.row(height < 0 ? y : decoded.size.y - 1 - y);
        uint32_t value = 0;
        for (uint32_t x = 0; x < width; ++x) {
            const uint32_t bit = x * bits % 8;
            if (bit == 0)
                value = row.number((bits + 7) / 8);
            unpackPixel(palette.empty() ? value : palette[(value >> (8 - bits - bit)) % palette.size()], masks,
                        to + 4 * x);
        }
    }
    return decoded;
}

} // namespace spolvero::images
