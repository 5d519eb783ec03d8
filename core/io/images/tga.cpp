#include "image/image_operations.h"
#include "io/images/byte_cursor.h"
#include "io/images/packed_pixel.h"

namespace spolvero::images {
namespace {

constexpr size_t headerSize = 18;
enum Kind : uint8_t { Mapped = 1, Colour = 2, Grey = 3, RunLengthFlag = 8 };
enum Descriptor : uint8_t { AlphaBits = 15, RightFirst = 16, TopFirst = 32 };

struct Header {
    explicit Header(ByteCursor& file)
        : idSize(file.number(1)), hasMap(file.number(1)), kind(file.number(1)), mapStart(file.number(2)),
          mapSize(file.number(2)), mapBits(file.number(1)), position(file.number(4)), width(file.number(2)),
          height(file.number(2)), bits(file.number(1)), descriptor(file.number(1)) {}

    uint32_t idSize, hasMap, kind, mapStart, mapSize, mapBits, position, width, height, bits, descriptor;
};

bool isDepth(uint32_t bits) {
    return bits == 8 || bits == 15 || bits == 16 || bits == 24 || bits == 32;
}

ChannelMasks masksOf(const Header& header) {
    const uint32_t kind = header.kind & ~RunLengthFlag;
    const uint32_t bits = kind == Mapped ? header.mapBits : header.bits;
    if (kind == Grey || bits == 8)
        return {0xff, 0xff, 0xff, bits == 16 ? 0xff00 : 0};
    return bits <= 16 ? masks555 : bits == 32 && (header.descriptor & AlphaBits) ? masks8888 : masks888;
}

} // namespace

// The format has no signature.
bool looksLikeTga(std::string_view content) {
    if (content.size() < headerSize)
        return false;
    ByteCursor file(content);
    const Header header(file);
    const uint32_t kind = header.kind & ~RunLengthFlag;
    return header.hasMap <= 1 && kind >= Mapped && kind <= Grey && isDepth(header.bits) &&
           (!header.hasMap || isDepth(header.mapBits));
}

Decoded decodeTga(std::string_view content, const Request& request) {
    ByteCursor file(content);
    const Header header(file);
    Decoded decoded{.size = checkedSize(header.width, header.height)};
    if (request.headerOnly)
        return decoded;
    file.take(header.idSize);
    std::vector<uint32_t> map(header.hasMap * header.mapSize);
    for (uint32_t& entry : map)
        entry = file.number((header.mapBits + 7) / 8);
    const auto readPixel = [&] {
        const uint32_t value = file.number((header.bits + 7) / 8);
        if ((header.kind & ~RunLengthFlag) != Mapped)
            return value;
        if (value - header.mapStart >= map.size())
            throw damaged();
        return map[value - header.mapStart];
    };

    decoded.image = Image(decoded.size, SampleType::Byte);
    const ChannelMasks masks = masksOf(header);
    uint32_t packed = 0, leftInPacket = 0;
    bool repeats = false;
    for (uint32_t y = 0; y < header.height; ++y) {
        uint8_t* row = decoded.image.row(header.descriptor & TopFirst ? y : header.height - 1 - y);
        for (uint32_t x = 0; x < header.width; ++x, --leftInPacket) {
            const bool startsPacket = (header.kind & RunLengthFlag) && leftInPacket == 0;
            if (startsPacket) {
                const uint32_t packet = file.number(1);
                repeats = packet >= 128;
                leftInPacket = packet % 128 + 1;
            }
            if (startsPacket || !repeats)
                packed = readPixel();
            unpackPixel(packed, masks, row + 4 * (header.descriptor & RightFirst ? header.width - 1 - x : x));
        }
    }
    return decoded;
}

Bytes encodeTga(const Image& image) {
    if (image.type() != SampleType::Byte)
        return encodeTga(converted(image, SampleType::Byte));
    const int channels = image.isOpaque() ? 3 : 4;
    const ivec2 size = image.size();
    const int header[headerSize] = {0,
                                    0,
                                    Colour,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    0,
                                    size.x,
                                    size.x >> 8,
                                    size.y,
                                    size.y >> 8,
                                    8 * channels,
                                    8 * (channels - 3)};
    Bytes file(std::begin(header), std::end(header));
    file.reserve(headerSize + image.byteCount() / 4 * channels);
    for (int y = size.y - 1; y >= 0; --y) {
        const char* end = image.row<char>(y) + image.rowBytes();
        for (const char* pixel = image.row<char>(y); pixel != end; pixel += 4) {
            const char stored[] = {pixel[2], pixel[1], pixel[0], pixel[3]};
            file.append(stored, channels);
        }
    }
    return file;
}

} // namespace spolvero::images
