#include "image/image_operations.h"
#include "io/images/codecs.h"
#include "io/images/long_jump.h"

#include <array>
#include <cstdio>
#include <jpeglib.h>
// Needs jpeglib.h before it.
#include <jerror.h>

namespace spolvero::images {
namespace {

constexpr int quality = 95;
constexpr int exifMarker = JPEG_APP0 + 1;
constexpr int profileMarker = JPEG_APP0 + 2;

/// Owns a libjpeg compressor or decompressor and turns its failures into exceptions.
template <class Info>
class Session {
public:
    Session() {
        info.err = jpeg_std_error(&m_errors);
        info.client_data = this;
        m_errors.error_exit = [](j_common_ptr common) { std::longjmp(of(common).m_jump, 1); };
        m_errors.emit_message = [](j_common_ptr common, int) {
            // libjpeg only warns about missing data, and paints the rest grey.
            const int code = common->err->msg_code;
            if (code == JWRN_JPEG_EOF)
                of(common).reachedEnd = true;
            if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC)
                common->err->error_exit(common);
        };
    }
    ~Session() { jpeg_destroy(common()); }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void run(const std::function<void()>& calls) {
        if (finishesWithoutJump(m_jump, calls))
            return;
        std::array<char, JMSG_LENGTH_MAX> message{};
        m_errors.format_message(common(), message.data());
        throw reachedEnd ? cutOff() : damaged(message.data());
    }

    Info info{};
    bool reachedEnd = false;

private:
    static Session& of(j_common_ptr common) { return *static_cast<Session*>(common->client_data); }
    j_common_ptr common() { return reinterpret_cast<j_common_ptr>(&info); }

    jpeg_error_mgr m_errors{};
    std::jmp_buf m_jump{};
};

/// Memory that libjpeg allocates for the caller.
struct Allocation {
    ~Allocation() { std::free(data); }
    unsigned char* data = nullptr;
};

ExifTags exifOf(const jpeg_decompress_struct& info) {
    for (const jpeg_marker_struct* marker = info.marker_list; marker; marker = marker->next) {
        const std::string_view block(reinterpret_cast<const char*>(marker->data), marker->data_length);
        if (marker->marker == exifMarker && block.starts_with("Exif"))
            return readExifTags(block);
    }
    return {};
}

} // namespace

Decoded decodeJpeg(std::string_view content, const Request& request) {
    Session<jpeg_decompress_struct> session;
    jpeg_decompress_struct& info = session.info;
    Allocation profile;
    unsigned profileSize = 0;
    session.run([&] {
        jpeg_create_decompress(&info);
        jpeg_mem_src(&info, reinterpret_cast<const unsigned char*>(content.data()), content.size());
        jpeg_save_markers(&info, exifMarker, 0xffff);
        jpeg_save_markers(&info, profileMarker, 0xffff);
        jpeg_read_header(&info, TRUE);
        jpeg_read_icc_profile(&info, &profile.data, &profileSize);
    });
    Decoded decoded{.size = checkedSize(info.image_width, info.image_height),
                    .samples = info.num_components == 4 ? Samples::Cmyk : Samples::Rgba,
                    .colourProfile = Bytes(profile.data, profile.data + profileSize),
                    .exif = exifOf(info)};
    if (request.headerOnly)
        return decoded;

    info.out_color_space = decoded.samples == Samples::Cmyk ? JCS_CMYK : JCS_EXT_RGBA;
    const int longerSide = std::max(decoded.size.x, decoded.size.y);
    while (request.longestSide > 0 && info.scale_denom < 8 &&
           longerSide / static_cast<int>(2 * info.scale_denom) >= request.longestSide)
        info.scale_denom *= 2;
    session.run([&] { jpeg_start_decompress(&info); });
    // A whole sequential image may lack only its end marker, but nothing else tells that later scans are lost.
    if (session.reachedEnd)
        throw cutOff();
    decoded.image = Image({info.output_width, info.output_height}, SampleType::Byte);
    session.run([&] {
        while (info.output_scanline < info.output_height) {
            JSAMPROW row = decoded.image.row(info.output_scanline);
            jpeg_read_scanlines(&info, &row, 1);
        }
    });
    if (session.reachedEnd && info.arith_code)
        throw cutOff();
    if (decoded.samples == Samples::Cmyk && info.saw_Adobe_marker)
        changePixels(decoded.image, [](vec4 inverted) { return 1.0F - inverted; });
    return decoded;
}

Bytes encodeJpeg(const Image& image) {
    if (image.type() != SampleType::Byte)
        return encodeJpeg(converted(image, SampleType::Byte));
    Session<jpeg_compress_struct> session;
    jpeg_compress_struct& info = session.info;
    Allocation output;
    unsigned long outputSize = 0;
    session.run([&] {
        jpeg_create_compress(&info);
        jpeg_mem_dest(&info, &output.data, &outputSize);
        info.image_width = image.size().x;
        info.image_height = image.size().y;
        info.input_components = 4;
        info.in_color_space = JCS_EXT_RGBA;
        jpeg_set_defaults(&info);
        jpeg_set_quality(&info, quality, TRUE);
        // Subsampled colour would bleed between UV islands.
        info.comp_info[0].h_samp_factor = info.comp_info[0].v_samp_factor = 1;
        jpeg_start_compress(&info, TRUE);
        while (info.next_scanline < info.image_height) {
            auto* row = const_cast<JSAMPROW>(image.row(info.next_scanline));
            jpeg_write_scanlines(&info, &row, 1);
        }
        jpeg_finish_compress(&info);
    });
    return {output.data, output.data + outputSize};
}

} // namespace spolvero::images
