#pragma once

#include "gpu/handle.h"
#include "image/image.h"

#include <span>
#include <vector>

namespace spolvero {

enum class Format : uint8_t {
    R8,
    R16,
    R32Ui,
    Rg32F,
    Rgb32F,
    Rgba8,
    Rgba16,
    Rgba32F,
    Rgba32Ui,
    Depth32F,
};

Format formatOf(SampleType type);

struct Rectangle {
    ivec2 corner;
    ivec2 size;
};

/// A 2D texture, an array of them, or a buffer that shaders index. Row 0 is the top row, as in an Image.
/// Creating one throws Error when memory runs out.
class Texture {
public:
    Texture() = default;
    Texture(ivec2 size, Format format, const void* pixels = nullptr);
    static Texture array(ivec2 size, int layers, Format format, const void* pixels = nullptr);
    /// With room for smaller levels, which `generateMipmaps` or drawing fills.
    static Texture withLevels(ivec2 size, Format format, int levels);
    static Texture buffer(Format format, std::span<const std::byte> content);
    static Texture fromImage(const Image& image, Rectangle part);

    /// `rowLength` is in pixels; 0 means the part's width.
    void upload(Rectangle part, const void* pixels, int rowLength = 0, int level = 0);
    /// Textures start unfiltered and clamped.
    void filterSmoothly(bool wrapHorizontally = false);
    void generateMipmaps();
    /// The levels that shaders see, so that another can be drawn to.
    void useLevels(int first, int last);
    void bind() const;

    explicit operator bool() const { return m_handle.name() != 0; }
    unsigned name() const { return m_handle.name(); }
    unsigned bufferName() const { return m_buffer.name(); }
    ivec2 size() const { return m_size; }
    Format format() const { return m_format; }
    int levelCount() const { return m_levels; }
    bool isArray() const;
    size_t byteCount() const;

private:
    Texture(unsigned target, ivec2 size, Format format);

    Handle m_handle;
    Handle m_buffer;
    unsigned m_target = 0;
    ivec2 m_size{0};
    Format m_format = Format::Rgba8;
    int m_levels = 1;
};

/// Draws into textures of one size, which must outlive it.
class Framebuffer {
public:
    Framebuffer() = default;
    /// Colour textures become the fragment outputs, in order.
    explicit Framebuffer(std::initializer_list<const Texture*> textures, int level = 0, int layer = 0);

    /// Also sets the viewport, to all of it or to a part.
    void bind() const { bind({ivec2(0), m_size}); }
    void bind(Rectangle viewport) const;
    /// Integers go to zero, and depth to 1. Leaves it bound.
    void clear(vec4 colour = vec4(0)) const;
    /// Waits for the GPU. Pixels come in the texture's own format; `rowLength` as for uploading.
    void read(Rectangle part, void* pixels, int rowLength = 0, int output = 0) const;
    /// The same from 8 bits, in the order of bytes that window systems take.
    void readBlueFirst(Rectangle part, void* pixels, int rowLength) const;
    /// Into a texture, with the part's corner at `to`.
    void copy(Rectangle part, const Texture& texture, ivec2 to) const;

private:
    Handle m_handle;
    ivec2 m_size{0};
    std::vector<Format> m_colourFormats;
    bool m_hasDepth = false;
};

/// A texture that can be drawn to.
struct Target {
    Texture texture;
    Framebuffer framebuffer;

    Target() = default;
    Target(ivec2 size, Format format) : texture(size, format), framebuffer({&texture}) {}
};

} // namespace spolvero
