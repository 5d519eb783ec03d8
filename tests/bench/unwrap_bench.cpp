// Prints a row of the table in docs/unwrapping.md for each mesh file named, or for generated meshes if none is.

#include "geometry/unwrap.h"
#include "io/model_file.h"
#include "sample/vase.h"
#include "support/generated_meshes.h"
#include "support/layout_measures.h"

#include <cstdio>
#include <ctime>
#include <numeric>

using namespace spolvero;

namespace {

void measure(const char* name, const Mesh& mesh) {
    constexpr int side = 2048;
    std::vector<uint32_t> triangles(mesh.triangles.size());
    std::ranges::iota(triangles, 0U);
    const std::clock_t start = std::clock();
    const Unwrapping result = unwrap(mesh, triangles, side);
    const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    const test::LayoutMeasures layout = test::measureLayout(mesh, result.uvs, side);
    std::printf("| %s | %zu | %zu | %.1f%% | %.1f%% | %zu | %.2f |\n", name, triangles.size(), result.chartCount,
                100 * layout.meanStretch, 100 * layout.usedShare, layout.mirrored + layout.overlaps, seconds);
}

} // namespace

int main(int count, char** arguments) try {
    Notices notices;
    for (int i = 1; i < count; ++i)
        measure(arguments[i], readModel(pathFromUtf8(arguments[i]), notices, {.readTextures = false}).mesh);
    if (count > 1)
        return 0;
    Mesh cube;
    test::addBox(cube, vec3(0), vec3(1));
    measure("Cube", cube);
    measure("Sample vase", sample::vaseMesh(96));
    const Mesh ball = test::lumpyBall(290, 1);
    measure("Lumpy ball", ball);
    measure("The same, noisy", test::roughened(ball, 0.4F, 1));
    measure("The same, noisy and damaged, as a soup", test::soup(test::damaged(test::roughened(ball, 0.4F, 1), 1), 1));
} catch (const Error& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
