#include "paint/brush_preview.h"

#include "image/tiling.h"
#include "paint/brush_presets.h"
#include "render/easel.h"

namespace spolvero {
namespace {

constexpr float halfTurn = std::numbers::pi_v<float>;

/// A sheet around the origin, with a texel for each unit.
Document sheetOf(ivec2 size) {
    const vec2 half = vec2(size) / 2.0F;
    Model model;
    model.materials.emplace_back();
    Mesh& mesh = model.mesh;
    mesh.positions = {{-half.x, -half.y, 0}, {half.x, -half.y, 0}, {half.x, half.y, 0}, {-half.x, half.y, 0}};
    mesh.triangles = {{0, 1, 2}, {0, 2, 3}};
    mesh.uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}};
    mesh.parts.push_back({.triangleCount = 2, .hasUvs = true});
    Document sheet = newDocument(std::make_shared<const Model>(std::move(model)));
    sheet.sets[0].size = size;
    sheet.addLayer({});
    return sheet;
}

void paintWave(Easel& easel, vec2 size, float margin) {
    constexpr int steps = 48;
    for (int step = 0; step <= steps; ++step) {
        const float share = static_cast<float>(step) / steps;
        const float rise = 0.7F * std::max(size.y / 2 - margin, 0.0F) * std::sin(2 * halfTurn * share);
        easel.extendStroke({{glm::mix(margin, size.x - margin, share), size.y / 2 - rise},
                            std::min(0.15F + 1.1F * std::sin(halfTurn * share), 1.0F)});
    }
}

} // namespace

std::vector<Image> brushPreviews(const std::vector<Brush>& brushes, ivec2 size, const Progress& progress) {
    const Document sheet = sheetOf(size);
    const Camera camera{Pose::lookingAt({0, 0, size.x}, dvec3(0), {0, 1, 0}),
                        orthographicLens(size, dvec2(1), dvec2(size) / 2.0)};
    Easel easel;
    std::vector<Image> pictures;
    for (const Brush& original : brushes) {
        progress.report(static_cast<double>(pictures.size()) / static_cast<double>(brushes.size()));
        Brush brush = withPreset({}, original);
        const auto height = static_cast<float>(size.y);
        brush.radius = std::min(brush.radius * height / 90, 0.48F * height / (1 + brush.scatter));
        easel.setDocument(sheet);
        easel.setView({camera});
        easel.beginStroke(brush, sheet.layers[0].id);
        paintWave(easel, size, brush.radius * (1 + brush.scatter) + 2);
        CanvasImages painted = easel.documentWithStroke().layers[0].pixels;
        pictures.push_back(untiled(painted[{}], size, SampleType::Byte));
    }
    return pictures;
}

} // namespace spolvero
