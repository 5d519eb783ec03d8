#include "gpu/texture.h"

#include "base/error.h"
#include "platform/allocator.h"

#include <array>
#include <bit>
#include <epoxy/gl.h>

namespace spolvero {
namespace {

struct GlFormat {
    GLint storage;
    GLenum channels;
    GLenum type;
    int bytes;
};

const GlFormat& glFormat(Format format) {
    static constexpr std::array<GlFormat, 10> inEnumOrder{{
        {GL_R8, GL_RED, GL_UNSIGNED_BYTE, 1},
        {GL_R16, GL_RED, GL_UNSIGNED_SHORT, 2},
        {GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4},
        {GL_RG32F, GL_RG, GL_FLOAT, 8},
        {GL_RGB32F, GL_RGB, GL_FLOAT, 12},
        {GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE, 4},
        {GL_RGBA16, GL_RGBA, GL_UNSIGNED_SHORT, 8},
        {GL_RGBA32F, GL_RGBA, GL_FLOAT, 16},
        {GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, 16},
        {GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_FLOAT, 4},
    }};
    return inEnumOrder[static_cast<size_t>(format)];
}

void readPixels(GLuint framebuffer, int output, const GlFormat& gl, Rectangle part, void* pixels, int rowLength) {
    // Mesa 22.3's llvmpipe does not always wait by itself when several draws that use the texture are queued.
    glFinish();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadBuffer(GL_COLOR_ATTACHMENT0 + output);
    glPixelStorei(GL_PACK_ROW_LENGTH, rowLength);
    glReadPixels(part.corner.x, part.corner.y, part.size.x, part.size.y, gl.channels, gl.type, pixels);
    glPixelStorei(GL_PACK_ROW_LENGTH, 0);
}

/// Sizes past the driver's limits come as an invalid value.
void checkAllocation() {
    prepareFreshMemory();
    bool failed = false;
    for (GLenum error = glGetError(); error != GL_NO_ERROR && !failed; error = glGetError())
        failed = error == GL_OUT_OF_MEMORY || error == GL_INVALID_VALUE || error == GL_CONTEXT_LOST;
    if (failed)
        throw Error(translate("Engine", "The graphics driver ran out of memory."));
}

} // namespace

Format formatOf(SampleType type) {
    return std::array{Format::Rgba8, Format::Rgba16, Format::Rgba32F}[static_cast<size_t>(type)];
}

Texture::Texture(unsigned target, ivec2 size, Format format) : m_target(target), m_size(size), m_format(format) {
    GLuint texture = 0;
    glGenTextures(1, &texture);
    m_handle = {texture, [](GLuint name) { glDeleteTextures(1, &name); }};
    bind();
    if (target == GL_TEXTURE_BUFFER)
        return;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, 0);
}

Texture::Texture(ivec2 size, Format format, const void* pixels) : Texture(GL_TEXTURE_2D, size, format) {
    const GlFormat& gl = glFormat(format);
    glTexImage2D(m_target, 0, gl.storage, size.x, size.y, 0, gl.channels, gl.type, pixels);
    checkAllocation();
}

Texture Texture::array(ivec2 size, int layers, Format format, const void* pixels) {
    Texture texture(GL_TEXTURE_2D_ARRAY, size, format);
    const GlFormat& gl = glFormat(format);
    glTexImage3D(texture.m_target, 0, gl.storage, size.x, size.y, layers, 0, gl.channels, gl.type, pixels);
    checkAllocation();
    return texture;
}

Texture Texture::withLevels(ivec2 size, Format format, int levels) {
    Texture texture(GL_TEXTURE_2D, size, format);
    const GlFormat& gl = glFormat(format);
    texture.m_levels = std::min<int>(levels, std::bit_width(static_cast<unsigned>(std::max(size.x, size.y))));
    texture.filterSmoothly();
    texture.useLevels(0, texture.m_levels - 1);
    for (int level = 0; level < texture.m_levels; ++level) {
        const ivec2 side = glm::max(size >> level, 1);
        glTexImage2D(GL_TEXTURE_2D, level, gl.storage, side.x, side.y, 0, gl.channels, gl.type, nullptr);
    }
    checkAllocation();
    return texture;
}

Texture Texture::buffer(Format format, std::span<const std::byte> content) {
    Texture texture(GL_TEXTURE_BUFFER, ivec2(content.size() / glFormat(format).bytes, 1), format);
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_BUFFER_SIZE, &limit);
    if (texture.m_size.x > limit)
        throw Error(translate("Engine", "The model has more triangles than the graphics driver can address."));
    GLuint buffer = 0;
    glGenBuffers(1, &buffer);
    texture.m_buffer = {buffer, [](GLuint name) { glDeleteBuffers(1, &name); }};
    glBindBuffer(GL_TEXTURE_BUFFER, buffer);
    glBufferData(GL_TEXTURE_BUFFER, static_cast<GLsizeiptr>(content.size()), content.data(), GL_STATIC_DRAW);
    glTexBuffer(GL_TEXTURE_BUFFER, glFormat(format).storage, buffer);
    checkAllocation();
    return texture;
}

Texture Texture::fromImage(const Image& image, Rectangle part) {
    Texture texture(part.size, formatOf(image.type()));
    texture.upload({ivec2(0), part.size}, image.row(part.corner.y) + part.corner.x * image.pixelBytes(),
                   image.size().x);
    return texture;
}

void Texture::upload(Rectangle part, const void* pixels, int rowLength, int level) {
    const GlFormat& gl = glFormat(m_format);
    bind();
    glPixelStorei(GL_UNPACK_ROW_LENGTH, rowLength);
    glTexSubImage2D(m_target, level, part.corner.x, part.corner.y, part.size.x, part.size.y, gl.channels, gl.type,
                    pixels);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

void Texture::filterSmoothly(bool wrapHorizontally) {
    bind();
    glTexParameteri(m_target, GL_TEXTURE_MIN_FILTER, m_levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
    glTexParameteri(m_target, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(m_target, GL_TEXTURE_WRAP_S, wrapHorizontally ? GL_REPEAT : GL_CLAMP_TO_EDGE);
}

void Texture::generateMipmaps() {
    bind();
    glGenerateMipmap(m_target);
    checkAllocation();
}

void Texture::useLevels(int first, int last) {
    bind();
    glTexParameteri(m_target, GL_TEXTURE_BASE_LEVEL, first);
    glTexParameteri(m_target, GL_TEXTURE_MAX_LEVEL, last);
}

void Texture::bind() const {
    glBindTexture(m_target, name());
}

bool Texture::isArray() const {
    return m_target == GL_TEXTURE_2D_ARRAY;
}

size_t Texture::byteCount() const {
    return static_cast<size_t>(m_size.x) * m_size.y * glFormat(m_format).bytes;
}

Framebuffer::Framebuffer(std::initializer_list<const Texture*> textures, int level, int layer)
    : m_size(glm::max((*textures.begin())->size() >> level, 1)) {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    m_handle = {framebuffer, [](GLuint name) { glDeleteFramebuffers(1, &name); }};
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    std::vector<GLenum> outputs;
    for (const Texture* texture : textures) {
        GLenum attachment = GL_DEPTH_ATTACHMENT;
        if (texture->format() == Format::Depth32F) {
            m_hasDepth = true;
        } else {
            attachment = outputs.emplace_back(GL_COLOR_ATTACHMENT0 + outputs.size());
            m_colourFormats.push_back(texture->format());
        }
        if (texture->isArray())
            glFramebufferTextureLayer(GL_FRAMEBUFFER, attachment, texture->name(), level, layer);
        else
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture->name(), level);
    }
    glDrawBuffers(static_cast<GLsizei>(outputs.size()), outputs.data());
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE)
        throw Error(translate("Engine", "The graphics driver cannot draw to a texture of %1 by %2.")
                        .arg(m_size.x)
                        .arg(m_size.y));
}

void Framebuffer::bind(Rectangle viewport) const {
    glBindFramebuffer(GL_FRAMEBUFFER, m_handle.name());
    glViewport(viewport.corner.x, viewport.corner.y, viewport.size.x, viewport.size.y);
}

void Framebuffer::clear(vec4 colour) const {
    bind();
    for (GLint output = 0; output < std::ssize(m_colourFormats); ++output) {
        const Format format = m_colourFormats[output];
        if (format == Format::R32Ui || format == Format::Rgba32Ui)
            glClearBufferuiv(GL_COLOR, output, std::array<GLuint, 4>{}.data());
        else
            glClearBufferfv(GL_COLOR, output, &colour.r);
    }
    const GLfloat farthest = 1;
    if (m_hasDepth)
        glClearBufferfv(GL_DEPTH, 0, &farthest);
}

void Framebuffer::copy(Rectangle part, const Texture& texture, ivec2 to) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, m_handle.name());
    texture.bind();
    glCopyTexSubImage2D(GL_TEXTURE_2D, 0, to.x, to.y, part.corner.x, part.corner.y, part.size.x, part.size.y);
}

void Framebuffer::read(Rectangle part, void* pixels, int rowLength, int output) const {
    readPixels(m_handle.name(), output, glFormat(m_colourFormats[output]), part, pixels, rowLength);
}

void Framebuffer::readBlueFirst(Rectangle part, void* pixels, int rowLength) const {
    readPixels(m_handle.name(), 0, {GL_RGBA8, GL_BGRA, GL_UNSIGNED_BYTE, 4}, part, pixels, rowLength);
}

} // namespace spolvero
