#include "composite/backdrop_blur.h"

#include "document/adjustment.h"

#include <bit>

namespace spolvero {
namespace {

constexpr int apron = 6; // one more than the reach of composite/blur.frag

} // namespace

std::shared_ptr<const BackdropBlur::Blurred>
BackdropBlur::of(LayerId layer, const PageKey& key, float radius,
                 const std::function<PagePicture(const PageKey&)>& backdropOf) {
    if (auto cached = m_blurred.find({layer, key}))
        return cached;
    radius = glm::clamp(radius, Adjustment::smallestRadius, Adjustment::largestRadius);
    const int factor = static_cast<int>(std::bit_floor(static_cast<unsigned>(radius)));
    const int side = pageSide / factor;
    const ivec2 size(side + 2 * apron);
    Blurred blurred{Target(size, Format::Rgba32F), vec2(1.0F / static_cast<float>(factor), apron) / vec2(size)};
    blurred.picture.framebuffer.clear();
    for (const PageKey& near : m_surface.maps().pagesAround(key)) {
        std::shared_ptr<Target> small = m_reduced.find({layer, near});
        if (!small)
            small =
                m_reduced.insert({layer, near}, reduced(near, backdropOf(near), factor), side * side * sizeof(vec4));
        const ivec2 corner = (near.page() - key.page()) * side + apron;
        const ivec2 first = glm::max(corner, 0);
        small->framebuffer.copy({first - corner, glm::min(corner + side, size) - first}, blurred.picture.texture,
                                first);
    }
    // Averaging boxes and interpolating between them each add some blur of their own.
    const float deviation = radius / static_cast<float>(factor);
    const Target across(size, Format::Rgba32F);
    const Program& program = m_gpu.use("composite/blur.frag").set("variance", deviation * deviation - 0.25F);
    across.framebuffer.bind();
    program.set("picture", blurred.picture.texture).set("direction", ivec2(1, 0));
    m_gpu.draw();
    blurred.picture.framebuffer.bind();
    program.set("picture", across.texture).set("direction", ivec2(0, 1));
    m_gpu.draw();
    blurred.picture.texture.filterSmoothly();
    return m_blurred.insert({layer, key}, std::move(blurred), across.texture.byteCount());
}

void BackdropBlur::forget(const std::function<bool(const PageKey&)>& hasChanged) {
    m_reduced.eraseIf([&](const Key& key) { return hasChanged(key.second); });
    m_blurred.eraseIf([&](const Key& key) { return hasChanged(key.second); });
}

Target BackdropBlur::reduced(const PageKey& key, const PagePicture& backdrop, int factor) {
    const std::shared_ptr<const Texture> coverage = m_surface.coverage(key);
    Target small(ivec2(pageSide / factor), Format::Rgba32F);
    const Program& program = m_gpu.use("composite/reduce_backdrop.frag", {backdrop.texture ? "" : "PLAIN_BACKDROP"});
    if (backdrop.texture)
        program.set("backdropPage", *backdrop.texture);
    program.set("plainBackdrop", backdrop.plain).set("surfaceCoverage", *coverage).set("factor", factor);
    small.framebuffer.bind();
    m_gpu.draw();
    return small;
}

} // namespace spolvero
