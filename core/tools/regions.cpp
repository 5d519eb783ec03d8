#include "tools/regions.h"

#include "bake/scene_surface.h"
#include "bake/tile_transfer.h"
#include "composite/compositor.h"
#include "document/selection.h"
#include "paint/brush.h"
#include "render/artwork_textures.h"
#include "render/view_buffers.h"
#include "tools/in_view.h"

namespace spolvero {
namespace {

struct FaceQuery {
    const FaceFlags* faces = nullptr;   ///< Default: all.
    const CanvasImages* near = nullptr; ///< Skips the pages that these lack.
    std::optional<vec4> colour;         ///< With the tolerance.
};

/// By texture set.
std::vector<Box3> boundsOfFaces(const Document& scene, const FaceFlags& faces) {
    const Mesh& mesh = scene.model->mesh;
    std::vector<Box3> bounds(scene.sets.size());
    for (const Part& part : mesh.parts) {
        for (size_t triangle = part.firstTriangle; triangle < part.firstTriangle + part.triangleCount; ++triangle) {
            for (int k = 0; k < 3 && faces[triangle]; ++k)
                bounds[part.material].add(mesh.corner(triangle, k));
        }
    }
    for (Box3& box : bounds) {
        if (box.empty())
            continue;
        const float rounding = 1e-5F * (glm::length(box.low) + glm::length(box.high));
        box = {box.low - rounding, box.high + rounding};
    }
    return bounds;
}

void coverFaces(const PaintContext& context, const BindCoverage& bind, const FaceQuery& query) {
    FaceFlags faces = shownFaces(context.surface.scene());
    if (query.faces)
        std::ranges::transform(faces, *query.faces, faces.begin(), std::logical_and());
    const std::vector<Box3> bounds = boundsOfFaces(context.surface.scene(), faces);
    const TexelMaps& maps = context.surface.maps();
    std::vector<PageKey> keys;
    std::ranges::copy_if(maps.pages(), std::back_inserter(keys), [&](const PageKey& key) {
        return maps.bounds(key).overlaps(bounds[key.canvas.set]) && (!query.near || pageOf(*query.near, key));
    });

    const Texture chosen = Texture::buffer(Format::R8, std::as_bytes(std::span(faces)));
    const Target flattened(ivec2(pageSide), Format::Rgba16);
    forEachBatch(keys, [&](std::span<const PageKey> batch) {
        const auto pages = context.surface.pages().fetch(batch);
        for (size_t i = 0; i < batch.size(); ++i) {
            if (query.colour)
                context.compositor.flatten(batch[i], PagePart::of(allTiles), flattened.framebuffer);
            const Program& program = context.gpu.use("tools/cover_faces.frag", {query.colour ? "BY_COLOUR" : ""});
            const Blending blending(Blend::MaximumAndCoats);
            for (const SurfaceSheet& sheet : *pages[i]) {
                TileMask tiles = 0;
                for (int slot = 0; slot < tilesPerPage; ++slot)
                    tiles |= sheet.tiles[slot].positions.overlaps(bounds[batch[i].canvas.set]) << slot;
                if (!tiles)
                    continue;
                bind(batch[i], PagePart::of(tiles));
                program.set("surfacePoints", sheet.points)
                    .set("chosenFaces", chosen)
                    .set("flattened", flattened.texture)
                    .set("wantedColour", query.colour.value_or(vec4(0)));
                context.gpu.draw(tiles);
            }
        }
        context.gpu.finish();
    });
}

void coverInView(const PaintContext& context, const BindCoverage& bind, const Brush& brush, const SharedImage& shape,
                 const ArtworkPlace& place) {
    const std::vector<ViewCache::Reach> reaches = texelsUnder(context, brush, place.bounds());
    const auto texture = shape ? context.artwork.fetch(shape) : nullptr;
    const Program& program = context.gpu.use("tools/cover_in_view.frag", {shape ? "IN_SHAPE" : ""});
    const Blending blending(Blend::MaximumAndCoats);
    for (const ViewCache::Reach& texels : reaches) {
        bind(texels.key, texels.part);
        if (texture)
            bindArtwork(program, *texture, place);
        drawOver(context, program, texels);
    }
}

} // namespace

SurfaceRegion regionOfFaces(FaceFlags faces) {
    return [faces = std::move(faces)](const PaintContext& context, const BindCoverage& bind) {
        coverFaces(context, bind, {.faces = &faces});
    };
}

SurfaceRegion regionAroundSelection() {
    return [](const PaintContext& context, const BindCoverage& bind) {
        const SharedSelection& selection = context.document.selection;
        coverFaces(context, bind, {.near = selection && !selection->inverted ? &selection->coverage : nullptr});
    };
}

SurfaceRegion regionOfColour(vec3 colour, float tolerance) {
    return [=](const PaintContext& context, const BindCoverage& bind) {
        coverFaces(context, bind, {.colour = vec4(colour, tolerance)});
    };
}

SurfaceRegion regionInView(const Brush& brush, const Box2& area) {
    return regionInShape(brush, nullptr, ArtworkPlace::filling(area));
}

SurfaceRegion regionInShape(const Brush& brush, SharedImage shape, const ArtworkPlace& place) {
    return [brush, shape = std::move(shape), place](const PaintContext& context, const BindCoverage& bind) {
        coverInView(context, bind, brush, shape, place);
    };
}

Brush unfadingBrush(bool through) {
    return {.angleFade = {90 * degree, 90 * degree}, .cullBackFaces = false, .paintsThrough = through};
}

std::vector<uint32_t> trianglesAlong(const PaintContext& context, vec2 from, vec2 to) {
    const ViewBuffers& buffers = context.viewBuffers();
    const int steps = static_cast<int>(glm::distance(from, to)) + 1;
    std::vector<uint32_t> triangles;
    for (int step = 1; step <= steps; ++step) {
        const vec2 pixel = glm::floor(glm::mix(from, to, static_cast<float>(step) / static_cast<float>(steps)));
        if (const std::optional<SurfaceHit> hit = buffers.pick(context.surface.scene(), pixel))
            triangles.push_back(hit->triangle);
    }
    return triangles;
}

} // namespace spolvero
