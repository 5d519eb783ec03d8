#include "base/stopwatch.h"
#include "io/project_file.h"
#include "support/panel_scene.h"
#include "support/scratch_folder.h"

#include <iostream>
#include <random>

using namespace spolvero;

namespace {

constexpr int side = 4096;

/// Soft paint with a little grain, as a photo has.
SharedTile paintedTile(ivec2 at, std::mt19937& random) {
    auto tile = std::make_shared<Tile>();
    const vec4 colour = test::waves(dvec3(dvec2(at) / 20.0, random() % 8));
    for (int i = 0; i < tileSide * tileSide; ++i)
        tile->setTexel({i % tileSide, i / tileSide}, colour + vec4(vec3(static_cast<float>(random() % 4) / 255), 0));
    return tile;
}

} // namespace

/// Times saving a project of ten full 4096 layers: at first, and after strokes of 100 tiles.
int main() {
    std::mt19937 random(1);
    Document document = test::PanelScene({test::Panel()}, side).document;
    for (int layer = 0; layer < 10; ++layer) {
        TiledImage& image = document.addLayer("paint").pixels[Canvas()];
        for (int i = 0; i < side / tileSide * side / tileSide; ++i) {
            const ivec2 at(i % (side / tileSide), i / (side / tileSide));
            image.setTile(at, paintedTile(at, random));
        }
    }
    const test::ScratchFolder folder;
    ProjectFile file;
    Notices notices;
    const Stopwatch first;
    file.saveAs(folder / "ten.spolvero", document, notices);
    std::cout << "First save: " << first.seconds() << " s\n";
    for (int stroke = 0; stroke < 3; ++stroke) {
        for (int i = 0; i < 100; ++i)
            document.layers.back().pixels[Canvas()].setTile({i % 50, stroke + i / 50},
                                                            paintedTile({i, stroke}, random));
        const Stopwatch again;
        file.save(document, notices);
        std::cout << "After a stroke: " << again.seconds() << " s\n";
    }
    const Stopwatch opening;
    const bool same = readProject(folder / "ten.spolvero").layers == document.layers;
    std::cout << "Open and compare: " << opening.seconds() << " s\n";
    return same ? 0 : 1;
}
