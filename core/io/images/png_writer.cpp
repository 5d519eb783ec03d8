// libpng compresses on one core with zlib, which takes longer than a whole bake. Here strips of rows are compressed
// side by side with ISA-L, each into a chunk of its own; together they are one deflate stream.

#include "base/parallel.h"
#include "image/image_operations.h"
#include "io/images/codecs.h"

#include <cstring>
#include <isa-l/crc.h>
#include <isa-l/igzip_lib.h>
#include <zlib.h>

namespace spolvero::images {
namespace {

constexpr size_t stripBytes = 512 << 10;
constexpr uint8_t upFilter = 2;
/// Rows are padded to a multiple of this, so that the compiler vectorises the filter.
constexpr size_t blockBytes = 16;

Bytes bigEndian(uint32_t value) {
    return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
            static_cast<char>(value)};
}

Bytes chunk(std::string_view type, std::string_view data) {
    Bytes bytes = bigEndian(data.size());
    bytes.reserve(data.size() + 12);
    bytes.append(type).append(data);
    bytes += bigEndian(crc32_gzip_refl(0, reinterpret_cast<const uint8_t*>(bytes.data()) + 4, bytes.size() - 4));
    return bytes;
}

/// May write one byte past the row.
void packRow(const Image& image, int y, int channels, uint8_t* to) {
    const int width = image.size().x;
    if (image.type() == SampleType::Byte) {
        const uint8_t* from = image.row(y);
        for (int x = 0; x < width; ++x)
            std::memcpy(to + channels * x, from + 4 * x, 4);
        return;
    }
    const auto* from = image.row<uint16_t>(y);
    for (int x = 0; x < width; ++x) {
        for (int channel = 0; channel < channels; ++channel) {
            *to++ = from[4 * x + channel] >> 8;
            *to++ = from[4 * x + channel];
        }
    }
}

void subtractRows(const uint8_t* __restrict row, const uint8_t* __restrict above, uint8_t* __restrict to, size_t size) {
    for (size_t block = 0; block < size; block += blockBytes) {
        for (size_t i = 0; i < blockBytes; ++i)
            to[block + i] = row[block + i] - above[block + i];
    }
}

struct Strip {
    Bytes chunk;
    uint32_t checksum = 0;
    size_t rawSize = 0;
};

/// Keeps its buffers from strip to strip.
class StripEncoder {
public:
    StripEncoder(const Image& image, int channels)
        : m_image(image), m_channels(channels), m_rowSize(image.rowBytes() / 4 * channels),
          m_row(m_rowSize + blockBytes), m_above(m_row.size()) {}

    Strip encode(int top, int bottom) {
        const size_t rawSize = filter(top, bottom);
        m_compressed.resize(rawSize + rawSize / 8 + 1024);
        isal_deflate_stateless_init(m_stream.get());
        m_stream->level = 1;
        m_stream->level_buf = m_workspace.data();
        m_stream->level_buf_size = m_workspace.size();
        m_stream->end_of_stream = bottom == m_image.size().y;
        m_stream->flush = m_stream->end_of_stream ? NO_FLUSH : FULL_FLUSH;
        m_stream->next_in = m_filtered.data();
        m_stream->avail_in = rawSize;
        m_stream->next_out = reinterpret_cast<uint8_t*>(m_compressed.data());
        m_stream->avail_out = m_compressed.size();
        if (isal_deflate_stateless(m_stream.get()) != COMP_OK)
            throw Error(translate("Images", "cannot be compressed"));
        return {chunk("IDAT", {m_compressed.data(), m_stream->total_out}), isal_adler32(1, m_filtered.data(), rawSize),
                rawSize};
    }

private:
    size_t filter(int top, int bottom) {
        const size_t rawSize = (bottom - top) * (m_rowSize + 1);
        m_filtered.resize(rawSize + blockBytes);
        if (top > 0)
            packRow(m_image, top - 1, m_channels, m_above.data());
        for (int y = top; y < bottom; ++y) {
            uint8_t* to = &m_filtered[(y - top) * (m_rowSize + 1)];
            *to = upFilter;
            packRow(m_image, y, m_channels, m_row.data());
            subtractRows(m_row.data(), m_above.data(), to + 1, m_rowSize);
            m_row.swap(m_above);
        }
        return rawSize;
    }

    const Image& m_image;
    int m_channels;
    size_t m_rowSize;
    std::vector<uint8_t> m_row, m_above, m_filtered;
    Bytes m_compressed;
    std::vector<uint8_t> m_workspace = std::vector<uint8_t>(ISAL_DEF_LVL1_DEFAULT);
    std::unique_ptr<isal_zstream> m_stream = std::make_unique<isal_zstream>();
};

} // namespace

Bytes encodePng(const Image& image) {
    if (image.type() == SampleType::Float)
        return encodePng(converted(image, SampleType::Short));
    const bool opaque = image.isOpaque();
    const int height = image.size().y;
    const int stripRows = std::max<int>(1, stripBytes / image.rowBytes());
    std::vector<Strip> strips((height + stripRows - 1) / stripRows);
    parallelRanges(strips.size(), [&](int begin, int end) {
        StripEncoder encoder(image, opaque ? 3 : 4);
        for (int i = begin; i < end; ++i)
            strips[i] = encoder.encode(i * stripRows, std::min(height, (i + 1) * stripRows));
    });

    const char depth = 8 * bytesPerSample(image.type());
    const char colourType = opaque ? 2 : 6;
    Bytes file = "\x89PNG\r\n\x1a\n";
    file += chunk("IHDR", bigEndian(image.size().x) + bigEndian(height) + Bytes{depth, colourType, 0, 0, 0});
    file += chunk("IDAT", "\x78\x01"); // zlib's header
    size_t size = file.size() + 64;
    for (const Strip& strip : strips)
        size += strip.chunk.size();
    file.reserve(size);
    uLong checksum = 1;
    for (const Strip& strip : strips) {
        file += strip.chunk;
        checksum = adler32_combine(checksum, strip.checksum, static_cast<z_off_t>(strip.rawSize));
    }
    file += chunk("IDAT", bigEndian(checksum));
    file += chunk("IEND", "");
    return file;
}

} // namespace spolvero::images
