#include "io/images/byte_cursor.h"

#include <cmath>
#include <cstdio>

namespace spolvero::images {
namespace {

std::string takeLine(ByteCursor& file) {
    std::string line(file.take(file.rest().find('\n')));
    file.take(1);
    return line;
}

/// Fills `row` with red, green, blue and their shared exponent.
void readRow(ByteCursor& file, std::vector<glm::u8vec4>& row) {
    const std::string runLengthMark{2, 2, static_cast<char>(row.size() >> 8), static_cast<char>(row.size())};
    if (!file.rest().starts_with(runLengthMark)) {
        file.take(4 * row.size()).copy(reinterpret_cast<char*>(row.data()), 4 * row.size());
        return;
    }
    file.take(runLengthMark.size());
    for (int channel = 0; channel < 4; ++channel) {
        for (size_t x = 0; x < row.size();) {
            const uint32_t packet = file.number(1);
            const bool repeats = packet > 128;
            const size_t count = repeats ? packet - 128 : packet;
            const std::string_view values = file.take(repeats ? 1 : count);
            if (count > row.size() - x)
                throw damaged();
            for (size_t i = 0; i < count; ++i)
                row[x++][channel] = values[repeats ? 0 : i];
        }
    }
}

} // namespace

Decoded decodeRadiance(std::string_view content, const Request& request) {
    ByteCursor file(content);
    while (!takeLine(file).empty()) {
    }
    int width = 0;
    int height = 0;
    if (std::sscanf(takeLine(file).c_str(), "-Y %9d +X %9d", &height, &width) != 2)
        throw Error(translate("Images", "is not stored from the top left corner, as an HDR image must be"));
    Decoded decoded{.size = checkedSize(width, height), .samples = Samples::LinearRgba};
    if (request.headerOnly)
        return decoded;
    decoded.image = Image(decoded.size, SampleType::Float);
    std::vector<glm::u8vec4> row(width);
    for (int y = 0; y < height; ++y) {
        readRow(file, row);
        for (int x = 0; x < width; ++x)
            decoded.image.setPixel({x, y}, vec4(vec3(row[x]) * std::ldexp(1.0F, row[x].w - 136), 1));
    }
    return decoded;
}

} // namespace spolvero::images
