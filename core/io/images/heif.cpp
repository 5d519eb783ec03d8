#include "image/image_operations.h"
#include "io/images/codecs.h"

#include <QtEndian>
#include <cstring>
#include <libheif/heif.h>

namespace spolvero::images {
namespace {

void check(const heif_error& result) {
    if (result.code != heif_error_Ok)
        throw result.subcode == heif_suberror_End_of_data ? cutOff() : damaged(result.message);
}

ExifTags exifOf(const heif_image_handle* handle) {
    constexpr size_t offsetField = 4;
    heif_item_id id = 0;
    if (heif_image_handle_get_list_of_metadata_block_IDs(handle, "Exif", &id, 1) < 1)
        return {};
    Bytes block(heif_image_handle_get_metadata_size(handle, id), '\0');
    check(heif_image_handle_get_metadata(handle, id, block.data()));
    ExifTags tags = readExifTags(block.erase(0, offsetField));
    tags.orientation = 1; // The container has its own rotation, which libheif always applies.
    return tags;
}

Image copyOf(const heif_image* pixels, bool isDeep) {
    constexpr heif_channel all = heif_channel_interleaved;
    Image image(checkedSize(heif_image_get_width(pixels, all), heif_image_get_height(pixels, all)),
                isDeep ? SampleType::Short : SampleType::Byte);
    int stride = 0;
    const uint8_t* from = heif_image_get_plane_readonly(pixels, all, &stride);
    const auto full = static_cast<float>((1 << heif_image_get_bits_per_pixel_range(pixels, all)) - 1);
    for (int y = 0; y < image.size().y; ++y, from += stride) {
        std::memcpy(image.row(y), from, image.rowBytes());
        for (int i = 0; isDeep && i < 4 * image.size().x; ++i)
            image.row<uint16_t>(y)[i] = toSample<uint16_t>(qFromLittleEndian<quint16>(from + 2 * i) / full);
    }
    return image;
}

} // namespace

Decoded decodeHeif(std::string_view content, const Request& request) {
    const std::unique_ptr<heif_context, decltype(&heif_context_free)> context(heif_context_alloc(), heif_context_free);
    check(heif_context_read_from_memory_without_copy(context.get(), content.data(), content.size(), nullptr));
    heif_image_handle* handle = nullptr;
    check(heif_context_get_primary_image_handle(context.get(), &handle));
    const std::unique_ptr<heif_image_handle, decltype(&heif_image_handle_release)> handleOwner(
        handle, heif_image_handle_release);

    Decoded decoded{.size = checkedSize(heif_image_handle_get_width(handle), heif_image_handle_get_height(handle)),
                    .exif = exifOf(handle)};
    if (request.headerOnly)
        return decoded;
    decoded.colourProfile.resize(heif_image_handle_get_raw_color_profile_size(handle));
    if (!decoded.colourProfile.empty())
        check(heif_image_handle_get_raw_color_profile(handle, decoded.colourProfile.data()));

    const bool isDeep = heif_image_handle_get_luma_bits_per_pixel(handle) > 8;
    heif_image* pixels = nullptr;
    check(heif_decode_image(handle, &pixels, heif_colorspace_RGB,
                            isDeep ? heif_chroma_interleaved_RRGGBBAA_LE : heif_chroma_interleaved_RGBA, nullptr));
    const std::unique_ptr<heif_image, decltype(&heif_image_release)> pixelsOwner(pixels, heif_image_release);
    decoded.image = copyOf(pixels, isDeep);
    if (heif_image_handle_is_premultiplied_alpha(handle))
        unpremultiply(decoded.image);
    return decoded;
}

} // namespace spolvero::images
