#include "bake/photo_texture.h"

#include "base/parallel.h"
#include "image/image_operations.h"

namespace spolvero {
namespace {

constexpr int largestTexture = 16384; // that every OpenGL 4.1 driver takes
constexpr size_t windowBytes = size_t{256} << 20;
constexpr int apron = 256; // lets a filter reach past a window's edge
constexpr int mipLevels = 9;

} // namespace

PreparedPhoto::PreparedPhoto(SharedImage straight) : m_image(std::move(straight)) {
    if (m_image->isOpaque())
        return;
    // At 8 bits, faint pixels would lose their colour.
    Image image = converted(*m_image, std::max(m_image->type(), SampleType::Short));
    parallelFor(image.size().y, [&](size_t y) {
        for (ivec2 at(0, y); at.x < image.size().x; ++at.x) {
            const vec4 colour = image.pixel(at);
            image.setPixel(at, vec4(vec3(colour) * colour.a, colour.a));
        }
    });
    m_image = std::make_shared<const Image>(std::move(image));
}

std::vector<Rectangle> PreparedPhoto::windows() const {
    const ivec2 size = m_image->size();
    // Whole rows where they fit, so that a panorama is filtered across its wrap.
    const int width = size.x <= largestTexture ? size.x : largestTexture / 2;
    const size_t rows = std::min<size_t>(windowBytes / m_image->pixelBytes() / width, largestTexture / 2);
    const ivec2 step(width, rows / apron * apron);
    std::vector<Rectangle> all;
    for (ivec2 corner(0); corner.y < size.y; corner.y += step.y) {
        for (corner.x = 0; corner.x < size.x; corner.x += step.x)
            all.push_back({corner, glm::min(size - corner, step)});
    }
    return all;
}

void PhotoTexture::load(const PreparedPhoto& photo, Rectangle window) {
    const Image& image = photo.premultiplied();
    m_photoSize = image.size();
    m_window = window;
    m_withApron.corner = glm::max(window.corner - apron, 0);
    m_withApron.size = glm::min(window.corner + window.size + apron, m_photoSize) - m_withApron.corner;
    if (m_pixels.size() != m_withApron.size || m_pixels.format() != formatOf(image.type())) {
        m_pixels = {};
        m_wraps = false;
        m_pixels = Texture::withLevels(m_withApron.size, formatOf(image.type()), mipLevels);
    }
    m_pixels.upload({ivec2(0), m_withApron.size},
                    image.row(m_withApron.corner.y) + m_withApron.corner.x * image.pixelBytes(), m_photoSize.x);
    // Several times quicker than llvmpipe's own.
    Image smaller;
    for (int level = 1; level < m_pixels.levelCount(); ++level) {
        smaller = level == 1 ? halved(image, m_withApron.corner, m_withApron.size)
                             : halved(smaller, ivec2(0), smaller.size());
        m_pixels.upload({ivec2(0), smaller.size()}, smaller.row(0), 0, level);
    }
}

const Program& PhotoTexture::use(Gpu& gpu, std::string_view fragmentFile, const GpuMesh& mesh,
                                 const Projector& projector, const Photo& photo, const ProjectionSettings& settings,
                                 const Defines& more) {
    const Lens& lens = *photo.camera.lens;
    if (const bool wraps = lens.wrapsAround() && m_window.size.x == m_photoSize.x;
        m_pixels && std::exchange(m_wraps, wraps) != wraps)
        m_pixels.filterSmoothly(wraps);
    if (photo.mask && photo.mask != m_maskImage) {
        m_mask = Texture::fromImage(*photo.mask, {ivec2(0), photo.mask->size()});
        m_mask.filterSmoothly();
        m_maskImage = photo.mask;
    }
    // Outlines are found no finer than a face's pixels.
    const auto facePixels = static_cast<float>(settings.shrink * projector.frustum().faces().pixelsPerLensPixel);
    const float shrink = settings.shrink > 0 ? std::max(facePixels, 1.0F) : 0;
    const SurfaceRules rules = SurfaceRules::of(settings);
    const Defines own{photo.gain() != vec3(1) ? "GAIN" : "", photo.mask ? "MASK" : "",
                      shrink > 1.5F ? "WIDE_SHRINK" : ""};
    const Program& program = gpu.use(fragmentFile, mesh.defines() + projector.defines() + rules.defines() +
                                                       m_blockers.defines() + own + more);
    mesh.bind(program);
    projector.bind(program);
    rules.bind(program);
    m_blockers.bind(program);

    const vec2 photoFromLens = vec2(m_photoSize) / vec2(lens.size());
    const vec2 withApron = glm::max(m_withApron.size, 1);
    // The outer windows also own whatever lies beyond the photo's edge.
    const ivec2 end = m_window.corner + m_window.size;
    const vec2 ownsFrom = glm::mix(vec2(m_window.corner), vec2(-1e9), glm::equal(m_window.corner, ivec2(0)));
    const vec2 ownsTo = glm::mix(vec2(end), vec2(1e9), glm::equal(end, m_photoSize));
    if (m_pixels)
        program.set("photo", m_pixels);
    if (photo.mask)
        program.set("photoMask", m_mask);
    return program.set("photoFromFrame", vec4(photoFromLens / withApron, -vec2(m_withApron.corner) / withApron))
        .set("windowOwns", vec4(ownsFrom / photoFromLens, ownsTo / photoFromLens))
        .set("photoScale", photoFromLens.x)
        .set("photoGain", photo.gain())
        .set("feather", static_cast<float>(settings.feather))
        .set("shrink", shrink);
}

} // namespace spolvero
