#include "bake/flatten.h"

#include "bake/compositor.h"
#include "bake/padding.h"
#include "image/image_operations.h"

namespace spolvero {

void flattenCanvases(const Document& document, const std::function<SampleType(Canvas)>& typeOf,
                     std::optional<int> padding, const std::function<void(Canvas, const Image&)>& take,
                     const Progress& progress) {
    Gpu gpu;
    const std::vector<Canvas> canvases = document.canvases();
    const auto count = static_cast<double>(canvases.size());
    double done = 0;
    for (const Canvas canvas : canvases) {
        Compositor compositor(gpu, document);
        const TexelMap map = texelMapOf(document, canvas);
        const SampleType type = typeOf(canvas);
        const Image& base = compositor.base(canvas);
        Image image =
            base.size() == map.size() ? converted(base, type) : Image::filled(map.size(), type, base.pixel({0, 0}));
        const Target flattened(ivec2(pageSide), formatOf(type));
        for (ivec2 page(0); page.y < map.pageCount().y; ++page.y) {
            progress.report((done + 0.5 * page.y / map.pageCount().y) / count);
            for (page.x = 0; page.x < map.pageCount().x; ++page.x) {
                if (contributionsTo(document, {canvas, page}).empty())
                    continue;
                compositor.flatten({canvas, page}, allTiles, {flattened.framebuffer});
                const ivec2 corner = page * pageSide;
                flattened.framebuffer.read({ivec2(0), glm::min(map.size() - corner, pageSide)},
                                           image.row(corner.y) + corner.x * image.pixelBytes(), map.size().x);
            }
        }
        padGutter(image, map, padding);
        progress.report((done + 0.7) / count);
        take(canvas, image);
        ++done;
    }
}

} // namespace spolvero
