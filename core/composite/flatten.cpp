#include "composite/flatten.h"

#include "bake/padding.h"
#include "bake/tile_transfer.h"
#include "composite/compositor.h"
#include "image/image_operations.h"

#include <algorithm>

namespace spolvero {
namespace {

Rectangle areaOfPage(ivec2 page, ivec2 size) {
    return {page * pageSide, glm::min(size - page * pageSide, pageSide)};
}

void readInto(Image& image, ivec2 page, const Framebuffer& from) {
    const auto [corner, size] = areaOfPage(page, image.size());
    from.read({ivec2(0), size}, image.row(corner.y) + corner.x * image.pixelBytes(), image.size().x);
}

} // namespace

struct Flattener::State {
    explicit State(Document flattened) : document(std::move(flattened)) {}

    Document document;
    Gpu gpu;
    SceneSurface surface{document};
};

Flattener::Flattener(const Document& document) : m_state(std::make_unique<State>(document)) {}

Flattener::~Flattener() = default;

Image Flattener::image(Canvas canvas, SampleType type, std::optional<int> padding, const Progress& progress) {
    auto& [document, gpu, surface] = *m_state;
    Compositor compositor(gpu, surface, document);
    const TexelMap& map = surface.maps().of(canvas);
    const Image& base = compositor.base(canvas);
    Image image =
        base.size() == map.size() ? converted(base, type) : Image::filled(map.size(), type, base.pixel({0, 0}));
    const Target flattened(ivec2(pageSide), formatOf(type));
    for (ivec2 page(0); page.y < map.pageCount().y; ++page.y) {
        progress.report(0.7 * page.y / map.pageCount().y);
        for (page.x = 0; page.x < map.pageCount().x; ++page.x) {
            if (contributionsTo(document, {canvas, page}).empty())
                continue;
            compositor.flatten({canvas, page}, PagePart::of(allTiles), flattened.framebuffer);
            readInto(image, page, flattened.framebuffer);
        }
    }
    padGutter(image, map, padding);
    return image;
}

Image Flattener::normalsWithHeight(Canvas canvas, SampleType type, std::optional<int> padding,
                                   const Progress& progress) {
    auto& [document, gpu, surface] = *m_state;
    if (!std::ranges::contains(document.channelsOf(canvas.set), Channel::Height))
        return image(canvas.in(Channel::Normal), type, padding, progress);
    const Image heights = image(canvas.in(Channel::Height), SampleType::Short, 2, progress.step(0, 0.3));
    Image normals = image(canvas.in(Channel::Normal), type, 0, progress.step(0.3, 0.5));
    const TexelMap& map = surface.maps().of(canvas);
    const Target tilted(ivec2(pageSide), formatOf(type));
    std::vector<PageKey> keys;
    for (const ivec2 page : map.usedPages())
        keys.emplace_back(canvas.in(Channel::BaseColour), page);
    for (size_t i = 0; i < keys.size(); ++i) {
        progress.report(0.5 + 0.4 * static_cast<double>(i) / static_cast<double>(keys.size()));
        if (i % SurfacePages::pagesPerBatch == 0)
            surface.pages().fetch(std::span(keys).subspan(i, std::min(SurfacePages::pagesPerBatch, keys.size() - i)));
        const auto sheets = surface.pages().fetch({&keys[i], 1}).front();
        if (sheets->empty())
            continue;
        const Rectangle area = areaOfPage(keys[i].page(), map.size());
        const ivec2 first = glm::max(area.corner - 1, 0);
        const Texture heightPage =
            Texture::fromImage(heights, {first, glm::min(area.corner + area.size + 1, map.size()) - first});
        const Texture normalPage = Texture::fromImage(normals, area);
        const GpuMesh& mesh = surface.mesh();
        const Program& program = gpu.use("composite/add_height.frag");
        mesh.bind(program);
        program.set("surfacePoints", sheets->front().points)
            .set("backdropPage", normalPage)
            .set("heights", heightPage)
            .set("heightsOffset", area.corner - first)
            .set("heightScale", heightScaleOf(document, mesh.bounds()))
            .set("texelSize", 1.0F / vec2(map.size()));
        tilted.framebuffer.bind();
        gpu.draw();
        readInto(normals, keys[i].page(), tilted.framebuffer);
    }
    padGutter(normals, map, padding);
    return normals;
}

CanvasImages mergedLayers(const Document& document, bool overBase, const Progress& progress) {
    Gpu gpu;
    SceneSurface surface(document);
    Compositor compositor(gpu, surface, document, overBase ? Compositor::Over::Base : Compositor::Over::Nothing);
    Document bare = document;
    bare.layers.clear();
    const std::map<PageKey, TileMask> reached = changedTiles(bare, document, surface.maps());
    const Target flattened(ivec2(pageSide), Format::Rgba16);
    CanvasImages images;
    double done = 0;
    for (const auto& [key, tiles] : reached) {
        progress.report(done++ / static_cast<double>(reached.size()));
        compositor.flatten(key, PagePart::of(tiles), flattened.framebuffer, Compositor::Output::Premultiplied);
        images[key.canvas].setPage(key.page(), readTiles(flattened.framebuffer, tiles));
    }
    std::erase_if(images, [](const auto& entry) { return entry.second.empty(); });
    return images;
}

float heightScaleOf(const Document& document, const Box3& meshBounds) {
    return document.heightRange * glm::length(meshBounds.size());
}

} // namespace spolvero
