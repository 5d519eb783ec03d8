#include "io/images/codecs.h"

#include <webp/decode.h>
#include <webp/demux.h>

namespace spolvero::images {
namespace {

Bytes chunkOf(const WebPDemuxer* file, const char* name) {
    WebPChunkIterator found{};
    if (!WebPDemuxGetChunk(file, name, 1, &found))
        return {};
    return {found.chunk.bytes, found.chunk.bytes + found.chunk.size};
}

} // namespace

Decoded decodeWebp(std::string_view content, const Request& request) {
    const WebPData data{reinterpret_cast<const uint8_t*>(content.data()), content.size()};
    const std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)> file(WebPDemux(&data), WebPDemuxDelete);
    WebPIterator frame{};
    if (!file || !WebPDemuxGetFrame(file.get(), 1, &frame))
        throw damaged();
    Decoded decoded{.size = checkedSize(frame.width, frame.height),
                    .colourProfile = chunkOf(file.get(), "ICCP"),
                    .exif = readExifTags(chunkOf(file.get(), "EXIF"))};
    if (request.headerOnly)
        return decoded;
    decoded.image = Image(decoded.size, SampleType::Byte);
    if (!WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, decoded.image.row(0), decoded.image.byteCount(),
                            static_cast<int>(decoded.image.rowBytes())))
        throw damaged();
    return decoded;
}

} // namespace spolvero::images
