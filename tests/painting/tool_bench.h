#pragma once

#include "document/selection.h"

#include "paint/applicator.h"
#include "paint/brush.h"
#include "render/easel.h"
#include "support/panel_scene.h"

namespace spolvero::test {

/// Panels on an easel, under an empty layer. The view shows 100 pixels to a unit, with the origin in its middle.
struct ToolBench {
    PanelScene scene;
    Document& document = scene.document;
    View view{{Pose::lookingAt({0, 0, 4}, dvec3(0), {0, 1, 0}), orthographicLens({256, 256}, dvec2(100), dvec2(128))}};
    Easel& easel;
    LayerId under = document.addLayer("under").id;
    LayerId layer = document.addLayer("paint").id;

    /// The easel is lent, so that its programs are compiled once.
    ToolBench(Easel& lent, std::vector<Panel> panels, int textureSide)
        : scene(std::move(panels), textureSide), easel(lent) {}

    static vec2 pixelOf(dvec3 point) { return dvec2(128 + 100 * point.x, 128 - 100 * point.y); }

    /// Gives every texel with surface the premultiplied colour of its point.
    void cover(LayerId id, const ColourField& field) {
        for (const Canvas canvas : document.canvases()) {
            const TexelMap map = texelMapOf(document, canvas);
            std::map<std::pair<int, int>, Tile> tiles;
            for (const ivec2 page : map.usedPages()) {
                const std::vector<TexelSheet> sheets = map.sheets(page);
                for (int i = 0; i < texelsPerPage; ++i) {
                    const ivec2 texel = page * pageSide + ivec2(i % pageSide, i / pageSide);
                    if (const SurfacePoint& point = sheets.front().points[i]; point.triangleId)
                        tiles[{texel.x / tileSide, texel.y / tileSide}].setTexel(texel, field(point.position));
                }
            }
            for (const auto& [at, tile] : tiles)
                document.layer(id)->pixels[canvas].setTile({at.first, at.second}, std::make_shared<const Tile>(tile));
        }
    }

    void show() {
        easel.setDocument(document);
        easel.setView(view);
    }

    bool apply(std::shared_ptr<Applicator> applicator, const std::vector<vec2>& points = {vec2(0)},
               StrokeTarget target = StrokeTarget::Pixels) {
        show();
        easel.beginStroke(std::move(applicator), layer, target);
        for (const vec2 point : points)
            easel.extendStroke({point});
        const std::optional<Document> painted = easel.endStroke();
        document = painted.value_or(document);
        return painted.has_value();
    }

    vec4 painted(ivec2 texel) const { return texelOf(document.layer(layer)->pixels, texel); }
    vec4 beneath(ivec2 texel) const { return texelOf(document.layer(under)->pixels, texel); }
    vec4 together(ivec2 texel) const { return painted(texel) + beneath(texel) * (1 - painted(texel).a); }
    float selected(ivec2 texel) const {
        const Selection& selection = *document.selection;
        return std::abs(texelOf(selection.coverage, texel).a - static_cast<float>(selection.inverted));
    }
};

/// Two panels side by side that are islands of their own, and so meet at a seam at x = 0.
inline std::vector<Panel> seamedWall() {
    return {{{-0.5, 0, 0}, {0.5, 0, 0}, {0, 1, 0}}, {{0.5, 0, 0}, {0, -1, 0}, {0.5, 0, 0}}};
}

/// Back to back.
inline std::vector<Panel> thinPlate(double scale = 1) {
    return {{dvec3(0), {scale, 0, 0}, {0, scale, 0}}, {{0, 0, -0.002 * scale}, {-scale, 0, 0}, {0, scale, 0}}};
}

} // namespace spolvero::test
