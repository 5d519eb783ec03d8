#include "base/parallel.h"
#include "image/colour.h"
#include "image/image_operations.h"
#include "io/image_file.h"
#include "io/images/codecs.h"

#include <Iex.h>
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfIO.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfThreading.h>
#include <array>
#include <mutex>
#include <thread>

namespace spolvero::images {
namespace {

constexpr std::array channelNames{"R", "G", "B", "A"};

class MemoryInput : public Imf::IStream {
public:
    explicit MemoryInput(std::string_view content) : IStream("EXR"), m_content(content) {}

    bool read(char* to, int count) override {
        if (m_at > m_content.size() || static_cast<size_t>(count) > m_content.size() - m_at)
            throw Iex::InputExc("The file is cut off.");
        m_at += m_content.copy(to, count, m_at);
        return m_at < m_content.size();
    }
    uint64_t tellg() override { return m_at; }
    void seekg(uint64_t at) override { m_at = at; }

private:
    std::string_view m_content;
    size_t m_at = 0;
};

class MemoryOutput : public Imf::OStream {
public:
    MemoryOutput() : OStream("EXR") {}

    void write(const char* from, int count) override {
        bytes.replace(m_at, count, from, count);
        m_at += count;
    }
    uint64_t tellp() override { return m_at; }
    void seekp(uint64_t at) override { m_at = at; }

    Bytes bytes;

private:
    size_t m_at = 0;
};

void setUpLibrary() {
    static std::once_flag once;
    std::call_once(once, [] {
        Imf::setGlobalThreadCount(static_cast<int>(std::thread::hardware_concurrency()));
        Imf::Header::setMaxImageSize(largestImageSide, largestImageSide);
        Imf::Header::setMaxTileSize(largestImageSide, largestImageSide);
    });
}

Imf::Slice sliceOf(Image& image, int channel, const Imath::Box2i& window) {
    return Imf::Slice::Make(Imf::FLOAT, image.row<float>(0) + channel, window, image.pixelBytes(), image.rowBytes(), 1,
                            1, channel == 3 ? 1 : 0);
}

/// Renderers put their picture in a layer, as in "ViewLayer.Combined.R". Nothing when no layer has colour.
std::optional<std::string> colourLayer(const Imf::ChannelList& channels) {
    std::optional<std::string> layer;
    for (auto channel = channels.begin(); channel != channels.end(); ++channel) {
        const std::string name = channel.name();
        if (name == "R")
            return "";
        if (name.ends_with(".Combined.R") || (name.ends_with(".R") && !layer))
            layer = name.substr(0, name.size() - 1);
    }
    return layer;
}

Decoded read(std::string_view content, const Request& request) {
    MemoryInput stream(content);
    Imf::InputFile file(stream);
    const Imath::Box2i window = file.header().dataWindow();
    Decoded decoded{.size = checkedSize(window.size().x + 1, window.size().y + 1), .samples = Samples::LinearRgba};
    if (request.headerOnly)
        return decoded;

    const std::optional<std::string> layer = colourLayer(file.header().channels());
    if (!layer && (!file.header().channels().findChannel("Y") || file.header().channels().findChannel("RY")))
        throw Error(translate("Images", "is neither RGB nor grey"));
    decoded.image = Image(decoded.size, SampleType::Float);
    Imf::FrameBuffer frame;
    for (int channel = 0; channel < 4; ++channel)
        frame.insert(layer || channel > 0 ? layer.value_or("") + channelNames[channel] : "Y",
                     sliceOf(decoded.image, channel, window));
    file.setFrameBuffer(frame);
    file.readPixels(window.min.y, window.max.y);
    if (!layer)
        changePixels(decoded.image, [](vec4 pixel) { return vec4(vec3(pixel.r), pixel.a); });
    unpremultiply(decoded.image);
    return decoded;
}

/// The stored value of every integer sample, since the sRGB curve would take longer than compressing.
std::vector<float> sampleTable(SampleType type, bool isColour) {
    std::vector<float> table(type == SampleType::Float ? 0 : 1 << (8 * bytesPerSample(type)));
    for (size_t sample = 0; sample < table.size(); ++sample) {
        const float value = static_cast<float>(sample) / static_cast<float>(table.size() - 1);
        table[sample] = isColour ? linearFromSrgb(value) : value;
    }
    return table;
}

/// Colour becomes linear and premultiplied.
template <class Sample>
void storeRow(const Sample* from, int width, bool isColour, const std::vector<float>& table, vec4* to) {
    for (int x = 0; x < width; ++x, from += 4) {
        vec3 value(from[0], from[1], from[2]);
        if constexpr (std::is_integral_v<Sample>)
            value = {table[from[0]], table[from[1]], table[from[2]]};
        else if (isColour)
            value = linearFromSrgb(value);
        const float alpha = from[3] / fullSample<Sample>;
        to[x] = vec4(isColour ? value * alpha : value, alpha);
    }
}

/// In strips, since a large image as floats would take gigabytes.
Bytes write(const Image& image, bool isColour) {
    constexpr int stripRows = 256;
    setUpLibrary();
    const ivec2 size = image.size();
    const std::vector<float> table = sampleTable(image.type(), isColour);
    Imf::Header header(size.x, size.y);
    header.zipCompressionLevel() = 1;
    const int channels = image.isOpaque() ? 3 : 4;
    for (int channel = 0; channel < channels; ++channel)
        header.channels().insert(channelNames[channel], Imf::Channel(Imf::FLOAT));
    MemoryOutput stream;
    {
        Imf::OutputFile file(stream, header);
        Image strip({size.x, stripRows}, SampleType::Float);
        for (int top = 0; top < size.y; top += stripRows) {
            const int rows = std::min(stripRows, size.y - top);
            parallelFor(rows, [&](int y) {
                visitSampleType(image.type(), [&]<class Sample>(Sample) {
                    storeRow(image.row<Sample>(top + y), size.x, isColour, table, strip.row<vec4>(y));
                });
            });
            Imf::FrameBuffer frame;
            for (int channel = 0; channel < channels; ++channel)
                frame.insert(channelNames[channel], sliceOf(strip, channel, {{0, top}, {size.x - 1, top + rows - 1}}));
            file.setFrameBuffer(frame);
            file.writePixels(rows);
        }
    }
    return std::move(stream.bytes);
}

} // namespace

Decoded decodeExr(std::string_view content, const Request& request) {
    setUpLibrary();
    try {
        return read(content, request);
    } catch (const Iex::BaseExc& failure) {
        throw damaged(failure.what());
    } catch (const std::logic_error& failure) {
        throw damaged(failure.what());
    }
}

Bytes encodeExr(const Image& image) {
    return write(image, true);
}

Bytes encodeExrData(const Image& image) {
    return write(image, false);
}

} // namespace spolvero::images
