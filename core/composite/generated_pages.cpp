#include "composite/generated_pages.h"

#include "document/fill.h"

namespace spolvero {

std::optional<vec3> plainValueOf(const Fill& fill, Channel channel) {
    const FillChannel& filled = fill.channels.at(channel);
    return filled.image ? std::nullopt : std::optional(filled.value);
}

std::shared_ptr<const Texture> GeneratedPages::fill(const Contribution::Recipe& recipe, const PageKey& key) {
    return tiled(recipe.fill->channels.at(key.canvas.channel).image, recipe.fill->repeats, key);
}

std::shared_ptr<const Texture> GeneratedPages::mask(const Contribution::Recipe& recipe, const PageKey& key) {
    return tiled(recipe.generator->image, vec2(1), key.inBaseColour());
}

std::shared_ptr<const Texture> GeneratedPages::tiled(const SharedImage& image, vec2 repeats, const PageKey& key) {
    std::shared_ptr<Target> page = m_pages.find({image, repeats.x, repeats.y, key});
    if (page)
        return {page, &page->texture};
    std::shared_ptr<Texture> texture = m_images.find(image);
    if (!texture)
        texture = m_images.insert(image, Texture::fromImage(*image, {ivec2(0), image->size()}), image->byteCount());
    page = m_pages.insert({image, repeats.x, repeats.y, key}, Target(ivec2(pageSide), Format::Rgba16),
                          tilesPerPage * sizeof(Tile));
    m_gpu.use("composite/tile_image.frag")
        .set("image", *texture)
        .set("pageCorner", key.page() * pageSide)
        .set("repeatsPerTexel", repeats / vec2(m_surface.scene().sets[key.canvas.set].size));
    page->framebuffer.bind();
    m_gpu.draw();
    return {page, &page->texture};
}

} // namespace spolvero
