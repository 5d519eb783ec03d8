#include "image/colour.h"
#include "image/image_operations.h"
#include "io/images/codecs.h"

#include <Imath/half.h>
#include <array>
#include <cstring>
#include <tiffio.h>

namespace spolvero::images {
namespace {

/// A TIFF file in memory, read from `content` or, without any, written to `written`.
class MemoryTiff {
public:
    explicit MemoryTiff(std::string_view content, const char* mode) : m_content(content) {
        const std::unique_ptr<TIFFOpenOptions, decltype(&TIFFOpenOptionsFree)> options(TIFFOpenOptionsAlloc(),
                                                                                       TIFFOpenOptionsFree);
        TIFFOpenOptionsSetErrorHandlerExtR(options.get(), noteFailure, this);
        TIFFOpenOptionsSetWarningHandlerExtR(
            options.get(), [](TIFF*, void*, const char*, const char*, va_list) { return 1; }, nullptr);
        m_tiff.reset(TIFFClientOpenExt(
            "TIFF", mode, this, read, write, seek, [](thandle_t) { return 0; },
            [](thandle_t self) -> toff_t { return of(self).m_content.size(); }, nullptr, nullptr, options.get()));
        check(m_tiff != nullptr);
    }
    MemoryTiff(const MemoryTiff&) = delete;
    MemoryTiff& operator=(const MemoryTiff&) = delete;

    TIFF* get() const { return m_tiff.get(); }
    void check(bool succeeded) const {
        if (!succeeded)
            throw m_reachedEnd ? cutOff() : damaged(m_failure.data());
    }
    template <class Value>
    Value field(ttag_t tag) const {
        Value value{};
        TIFFGetFieldDefaulted(get(), tag, &value);
        return value;
    }
    Bytes takeWritten() {
        check(TIFFFlush(get()));
        m_tiff.reset();
        return std::move(m_written);
    }

private:
    static MemoryTiff& of(thandle_t self) { return *static_cast<MemoryTiff*>(self); }

    static int noteFailure(TIFF*, void* self, const char*, const char* format, va_list arguments) {
        std::vsnprintf(of(self).m_failure.data(), of(self).m_failure.size(), format, arguments);
        return 1;
    }
    static tmsize_t read(thandle_t self, void* to, tmsize_t size) {
        MemoryTiff& file = of(self);
        const tmsize_t count =
            file.m_content.copy(static_cast<char*>(to), size, std::min(file.m_at, file.m_content.size()));
        file.m_at += count;
        file.m_reachedEnd |= count < size;
        return count;
    }
    static tmsize_t write(thandle_t self, void* from, tmsize_t size) {
        MemoryTiff& file = of(self);
        file.m_written.resize(std::max(file.m_written.size(), file.m_at + size));
        std::memcpy(&file.m_written[file.m_at], from, size);
        file.m_content = file.m_written;
        file.m_at += size;
        return size;
    }
    static toff_t seek(thandle_t self, toff_t offset, int whence) {
        MemoryTiff& file = of(self);
        return file.m_at = offset + (whence == SEEK_CUR ? file.m_at : whence == SEEK_END ? file.m_content.size() : 0);
    }

    std::string_view m_content;
    Bytes m_written;
    size_t m_at = 0;
    bool m_reachedEnd = false;
    std::array<char, 200> m_failure{};
    std::unique_ptr<TIFF, decltype(&TIFFClose)> m_tiff{nullptr, TIFFClose};
};

/// Where a file's samples go in our pixels.
struct Layout {
    int colours = 0; ///< Samples of colour; 0 when only libtiff's 8-bit conversion understands them.
    bool hasAlpha = false;
    bool premultiplied = false;
};

Layout layoutOf(const MemoryTiff& file) {
    const auto photometric = file.field<uint16_t>(TIFFTAG_PHOTOMETRIC);
    const int samples = file.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    const int colours = photometric == PHOTOMETRIC_MINISBLACK  ? 1
                        : photometric == PHOTOMETRIC_RGB       ? 3
                        : photometric == PHOTOMETRIC_SEPARATED ? 4
                                                               : 0;
    uint16_t extraCount = 0;
    uint16_t* extras = nullptr;
    TIFFGetField(file.get(), TIFFTAG_EXTRASAMPLES, &extraCount, &extras);
    const bool hasAlpha = samples > colours && colours < 4;
    return {samples >= colours ? colours : 0, hasAlpha,
            hasAlpha && extraCount > 0 && extras[0] == EXTRASAMPLE_ASSOCALPHA};
}

/// Strips are read as tiles of the image's width.
template <class Stored, class Sample>
void readBlocks(const MemoryTiff& file, const Layout& layout, Image& image) {
    TIFF* tiff = file.get();
    const bool tiled = TIFFIsTiled(tiff);
    const ivec2 block =
        tiled ? checkedSize(file.field<uint32_t>(TIFFTAG_TILEWIDTH), file.field<uint32_t>(TIFFTAG_TILELENGTH))
              : checkedSize(image.size().x,
                            std::min<int64_t>(file.field<uint32_t>(TIFFTAG_ROWSPERSTRIP), image.size().y));
    const bool planar = file.field<uint16_t>(TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE;
    const size_t stride = planar ? 1 : file.field<uint16_t>(TIFFTAG_SAMPLESPERPIXEL);
    const size_t count = stride * block.x * block.y;
    const auto stored = std::make_unique_for_overwrite<Stored[]>(count);
    const auto readBlock = [&](ivec2 at, int plane, int rows) {
        const tmsize_t size = sizeof(Stored) * stride * block.x * rows;
        file.check(size ==
                   (tiled ? TIFFReadEncodedTile(tiff, TIFFComputeTile(tiff, at.x, at.y, 0, plane), stored.get(), size)
                          : TIFFReadEncodedStrip(tiff, TIFFComputeStrip(tiff, at.y, plane), stored.get(), size)));
    };
    const int fourth = layout.hasAlpha ? layout.colours : layout.colours == 4 ? 3 : -1;
    const glm::ivec4 sources = layout.colours == 1 ? glm::ivec4(0, 0, 0, fourth) : glm::ivec4(0, 1, 2, fourth);

    for (ivec2 at(0); at.y < image.size().y; at.y += block.y) {
        for (at.x = 0; at.x < image.size().x; at.x += block.x) {
            const ivec2 extent = glm::min(block, image.size() - at);
            for (int channel = 0; channel < 4; ++channel) {
                const int source = sources[channel];
                if (channel == 0 || (planar && source > 0))
                    readBlock(at, planar ? source : 0, tiled ? block.y : extent.y);
                for (int y = 0; y < extent.y; ++y) {
                    const Stored* from = &stored[stride * block.x * y + (planar || source < 0 ? 0 : source)];
                    Sample* to = image.row<Sample>(at.y + y) + 4 * at.x + channel;
                    for (int x = 0; x < extent.x; ++x)
                        to[4 * x] = source < 0 ? static_cast<Sample>(fullSample<Sample>)
                                               : static_cast<Sample>(from[stride * x]);
                }
            }
        }
    }
}

/// Palettes, YCbCr, Lab, and fewer than 8 bits.
Image readThroughLibtiff(const MemoryTiff& file, ivec2 size) {
    Image image(size, SampleType::Byte);
    // Asking for the file's own orientation keeps the stored order.
    file.check(TIFFReadRGBAImageOriented(file.get(), size.x, size.y, image.row<uint32_t>(0),
                                         file.field<uint16_t>(TIFFTAG_ORIENTATION), 1));
    return image;
}

} // namespace

Decoded decodeTiff(std::string_view content, const Request& request) {
    const MemoryTiff file(content, "rm");
    Decoded decoded{
        .size = checkedSize(file.field<uint32_t>(TIFFTAG_IMAGEWIDTH), file.field<uint32_t>(TIFFTAG_IMAGELENGTH)),
        .exif = readExifTags(content)};
    decoded.exif.orientation = std::clamp<int>(file.field<uint16_t>(TIFFTAG_ORIENTATION), 1, 8);
    if (request.headerOnly)
        return decoded;
    uint32_t profileSize = 0;
    const char* profile = nullptr;
    if (TIFFGetField(file.get(), TIFFTAG_ICCPROFILE, &profileSize, &profile))
        decoded.colourProfile.assign(profile, profileSize);

    const Layout layout = layoutOf(file);
    const int bits = file.field<uint16_t>(TIFFTAG_BITSPERSAMPLE);
    const bool isFloat = file.field<uint16_t>(TIFFTAG_SAMPLEFORMAT) == SAMPLEFORMAT_IEEEFP;
    if (layout.colours == 0 || !(bits == 16 || bits == (isFloat ? 32 : 8))) {
        decoded.image = readThroughLibtiff(file, decoded.size);
        if (!decoded.image.isOpaque())
            unpremultiply(decoded.image);
        return decoded;
    }
    decoded.samples = layout.colours == 4 ? Samples::Cmyk : isFloat ? Samples::LinearRgba : Samples::Rgba;
    decoded.image = Image(decoded.size, isFloat      ? SampleType::Float
                                        : bits == 16 ? SampleType::Short
                                                     : SampleType::Byte);
    if (isFloat && bits == 16)
        readBlocks<Imath::half, float>(file, layout, decoded.image);
    else
        visitSampleType(decoded.image.type(),
                        [&]<class Sample>(Sample) { readBlocks<Sample, Sample>(file, layout, decoded.image); });
    if (layout.premultiplied)
        unpremultiply(decoded.image);
    return decoded;
}

Bytes encodeTiff(const Image& image) {
    const bool isFloat = image.type() == SampleType::Float;
    const int channels = image.isOpaque() ? 3 : 4;
    const bool needsBigTiff = image.byteCount() / 4 * channels > (size_t{7} << 29);
    MemoryTiff file({}, needsBigTiff ? "w8" : "w");
    const std::pair<ttag_t, int> fields[] = {
        {TIFFTAG_IMAGEWIDTH, image.size().x},
        {TIFFTAG_IMAGELENGTH, image.size().y},
        {TIFFTAG_SAMPLESPERPIXEL, channels},
        {TIFFTAG_BITSPERSAMPLE, 8 * bytesPerSample(image.type())},
        {TIFFTAG_SAMPLEFORMAT, isFloat ? SAMPLEFORMAT_IEEEFP : SAMPLEFORMAT_UINT},
        {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
        {TIFFTAG_PLANARCONFIG, PLANARCONFIG_CONTIG},
        {TIFFTAG_ROWSPERSTRIP, 32},
        {TIFFTAG_COMPRESSION, COMPRESSION_ADOBE_DEFLATE},
        {TIFFTAG_ZIPQUALITY, 1},
        {TIFFTAG_PREDICTOR, isFloat ? PREDICTOR_FLOATINGPOINT : PREDICTOR_HORIZONTAL}};
    for (const auto& [tag, value] : fields)
        file.check(TIFFSetField(file.get(), tag, value));
    const uint16_t straightAlpha = EXTRASAMPLE_UNASSALPHA;
    if (channels == 4)
        file.check(TIFFSetField(file.get(), TIFFTAG_EXTRASAMPLES, 1, &straightAlpha));

    // Whole strips, because only those are compressed by the quicker libdeflate.
    const int stripRows = static_cast<int>(file.field<uint32_t>(TIFFTAG_ROWSPERSTRIP));
    visitSampleType(image.type(), [&]<class Sample>(Sample) {
        std::vector<Sample> strip;
        for (int top = 0; top < image.size().y; top += stripRows) {
            const int pixels = image.size().x * std::min(stripRows, image.size().y - top);
            const Sample* from = image.row<Sample>(top);
            strip.resize(pixels * channels);
            for (int i = 0; i < pixels; ++i) {
                for (int channel = 0; channel < channels; ++channel) {
                    const Sample sample = from[4 * i + channel];
                    strip[channels * i + channel] = isFloat && channel < 3 ? linearFromSrgb(sample) : sample;
                }
            }
            file.check(
                TIFFWriteEncodedStrip(file.get(), top / stripRows, strip.data(), strip.size() * sizeof(Sample)) >= 0);
        }
    });
    return file.takeWritten();
}

} // namespace spolvero::images
