#include "io/images/codecs.h"
#include "io/images/long_jump.h"

#include <bit>
#include <png.h>

namespace spolvero::images {
namespace {

/// Owns libpng's reader and turns its failures into exceptions.
class Session {
public:
    explicit Session(std::string_view content) : m_rest(content) {
        png = png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
        info = png_create_info_struct(png);
        if (!info)
            throw std::bad_alloc();
        png_set_read_fn(png, this, read);
    }
    ~Session() { png_destroy_read_struct(&png, &info, nullptr); }
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;

    void run(const std::function<void()>& calls) {
        if (!finishesWithoutJump(m_jump, calls))
            throw m_reachedEnd ? cutOff() : damaged(m_failure);
    }

    png_structp png = nullptr;
    png_infop info = nullptr;

private:
    static void fail(png_structp reader, png_const_charp message) {
        Session& session = *static_cast<Session*>(png_get_error_ptr(reader));
        session.m_failure = message;
        std::longjmp(session.m_jump, 1);
    }

    static void read(png_structp reader, png_bytep to, size_t count) {
        Session& session = *static_cast<Session*>(png_get_io_ptr(reader));
        session.m_reachedEnd = count > session.m_rest.size();
        if (session.m_reachedEnd)
            png_error(reader, "");
        session.m_rest.remove_prefix(session.m_rest.copy(reinterpret_cast<char*>(to), count));
    }

    std::string_view m_rest;
    std::string m_failure;
    bool m_reachedEnd = false;
    std::jmp_buf m_jump{};
};

} // namespace

Decoded decodePng(std::string_view content, const Request& request) {
    Session session(content);
    png_structp png = session.png;
    png_infop info = session.info;
    session.run([&] { png_read_info(png, info); });

    Decoded decoded{.size = checkedSize(png_get_image_width(png, info), png_get_image_height(png, info))};
    png_bytep block = nullptr;
    png_uint_32 blockSize = 0;
    png_charp profileName = nullptr;
    int compression = 0;
    if (png_get_eXIf_1(png, info, &blockSize, &block))
        decoded.exif = readExifTags({reinterpret_cast<const char*>(block), blockSize});
    if (png_get_iCCP(png, info, &profileName, &compression, &block, &blockSize))
        decoded.colourProfile.assign(block, block + blockSize);
    if (request.headerOnly)
        return decoded;

    decoded.image = Image(decoded.size, png_get_bit_depth(png, info) == 16 ? SampleType::Short : SampleType::Byte);
    session.run([&] {
        png_set_expand(png);
        png_set_gray_to_rgb(png);
        png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
        if constexpr (std::endian::native == std::endian::little)
            png_set_swap(png);
        const int passes = png_set_interlace_handling(png);
        png_read_update_info(png, info);
        for (int row = 0; row < passes * decoded.size.y; ++row)
            png_read_row(png, decoded.image.row(row % decoded.size.y), nullptr);
    });
    return decoded;
}

} // namespace spolvero::images
