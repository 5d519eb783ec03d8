#include "tools/view_capture.h"

#include "base/error.h"
#include "base/parallel.h"
#include "document/selection.h"
#include "paint/brush.h"
#include "render/easel.h"
#include "tools/applicators.h"
#include "tools/in_view.h"
#include "tools/texel_atlas.h"
#include "tools/view_patch.h"

#include <set>

namespace spolvero {
namespace {

constexpr int pieceSide = 1024;
constexpr float smallestChange = 1.5F / 255;

using VisitPiece = std::function<void(const PaintContext& context, const ViewPatch& patch, ivec2 corner)>;

/// Looks at an area of a view, enlarged to `size`, a piece at a time, so that memory stays small at any size.
void forEachPiece(Easel& easel, const View& view, const Box2& area, ivec2 size, const Progress& progress,
                  const VisitPiece& visit) {
    constexpr int margin = 2;
    const dvec2 scale = dvec2(size) / dvec2(area.size());
    const ivec2 count = (size + pieceSide - 1) / pieceSide;
    for (int i = 0; i < count.x * count.y; ++i) {
        progress.report(static_cast<double>(i) / (count.x * count.y));
        const ivec2 corner = ivec2(i % count.x, i / count.x) * pieceSide;
        const ivec2 sides = glm::min(size - corner, pieceSide);
        View piece = view;
        piece.camera.lens = reframedLens(view.camera.lens, sides + 2 * margin, scale,
                                         -dvec2(area.low) * scale - dvec2(corner - margin));
        easel.setView(piece);
        easel.use([&](const PaintContext& context) {
            ViewPatch patch(context, {vec2(margin), vec2(sides + margin)});
            patch.addAllSurface();
            visit(context, patch, corner);
        });
    }
}

std::vector<vec4> pictureOf(const PaintContext& context, const ViewPatch& patch, const TexelSource& source,
                            Channel channel, bool crisp) {
    TexelAtlas atlas(context.document, source, {channel});
    atlas.load(context, patch);
    return atlas.picture(context, patch, channel, crisp);
}

ivec2 pixelOf(const ViewPatch& patch, size_t index) {
    return {index % patch.area().size.x, index / patch.area().size.x};
}

TexelSource selectionAsGrey(const Document& document) {
    const Selection selection = document.selection ? *document.selection : Selection{.inverted = true};
    return {selection.inverted ? TexelSource::Kind::BlackByAlpha : TexelSource::Kind::WhiteByAlpha, selection.coverage};
}

std::set<Channel> channelsToCopy(const Document& document, const TexelSource& source) {
    std::set<Channel> channels;
    for (const auto& [canvas, image] : source.images)
        channels.insert(canvas.channel);
    for (int set = 0; source.kind == TexelSource::Kind::AllLayers && set < std::ssize(document.sets); ++set)
        std::ranges::copy(document.channelsOf(set), std::inserter(channels, channels.end()));
    return channels.empty() ? std::set{Channel::BaseColour} : channels;
}

template <class Visit>
void forEachNeighbour(ivec2 pixel, ivec2 size, const Visit& visit) {
    for (int y = std::max(pixel.y - 1, 0); y <= std::min(pixel.y + 1, size.y - 1); ++y) {
        for (int x = std::max(pixel.x - 1, 0); x <= std::min(pixel.x + 1, size.x - 1); ++x)
            visit(ivec2(x, y), static_cast<size_t>(y) * size.x + x);
    }
}

/// Premultiplied, with the bounds of what it holds. The changes get a border of one pixel, so that filtering does not
/// let the old colour show through their edge. The background counts for nothing, whatever an editor has filled it
/// with.
std::pair<Image, Box2> changesBetween(const Image& original, const Image& edited) {
    enum Kind : uint8_t { Background, Same, Changed };
    const ivec2 size = original.size();
    std::vector<Kind> kinds(static_cast<size_t>(size.x) * size.y);
    parallelFor(size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            const vec4 before = original.pixel({x, y});
            const vec4 after = edited.pixel({x, y});
            const vec3 change = glm::abs(vec3(after - before)) * after.a;
            const bool differs = std::max({change.r, change.g, change.b}) > smallestChange;
            kinds[static_cast<size_t>(y) * size.x + x] = before.a == 0 ? Background : differs ? Changed : Same;
        }
    });
    Image changes = Image::filled(size, SampleType::Short, vec4(0));
    std::vector<Box2> rows(size.y);
    parallelFor(size.y, [&](int y) {
        for (int x = 0; x < size.x; ++x) {
            std::optional<ivec2> changed;
            forEachNeighbour({x, y}, size, [&](ivec2 near, size_t index) {
                if (kinds[index] == Changed)
                    changed = near;
            });
            if (!changed)
                continue;
            const vec4 colour =
                edited.pixel(kinds[static_cast<size_t>(y) * size.x + x] == Background ? *changed : ivec2(x, y));
            changes.setPixel({x, y}, vec4(vec3(colour) * colour.a, colour.a));
            rows[y].add(vec2(x, y));
        }
    });
    Box2 bounds;
    for (const Box2& row : rows)
        bounds.add(row);
    return {std::move(changes), bounds};
}

Image cropped(const Image& image, ivec2 corner, ivec2 size) {
    Image part(size, image.type());
    for (int y = 0; y < size.y; ++y)
        std::copy_n(image.row(corner.y + y) + corner.x * image.pixelBytes(), part.rowBytes(), part.row(y));
    return part;
}

} // namespace

View viewResizedTo(View view, int longestSide) {
    const dvec2 old = view.camera.lens->size();
    const ivec2 size = glm::max(glm::round(old * (longestSide / std::max(old.x, old.y))), 1.0);
    view.camera.lens = reframedLens(view.camera.lens, size, dvec2(size) / old, dvec2(0));
    return view;
}

Image unlitPictureOf(const Document& document, const View& view, const Progress& progress) {
    Easel easel;
    easel.setDocument(document);
    Image image(view.camera.lens->size(), SampleType::Short);
    forEachPiece(easel, view, {vec2(0), image.size()}, image.size(), progress,
                 [&](const PaintContext& context, const ViewPatch& patch, ivec2 corner) {
                     const std::vector<vec4> pixels = pictureOf(context, patch, {}, Channel::BaseColour, false);
                     for (size_t i = 0; i < pixels.size(); ++i)
                         image.setPixel(corner + pixelOf(patch, i),
                                        pixels[i].a > 0 ? pixels[i] / pixels[i].a : vec4(0));
                 });
    return image;
}

CanvasImages projectedChanges(Document document, const View& view, const Image& original, const Image& edited,
                              const Progress& progress) {
    if (edited.size() != original.size())
        throw Error(
            translate("Engine", "The picture was %1 by %2 pixels and is now %3 by %4. Save it at its first size.")
                .arg(original.size().x)
                .arg(original.size().y)
                .arg(edited.size().x)
                .arg(edited.size().y));
    const auto [changes, bounds] = changesBetween(original, edited);
    if (bounds.empty())
        return {};
    progress.report(0.4);
    const Box2 area{glm::max(bounds.low - 1.0F, 0.0F), glm::min(bounds.high + 2.0F, vec2(changes.size()))};
    Artwork artwork;
    artwork.channels[Channel::BaseColour] = std::make_shared<const Image>(cropped(changes, area.low, area.size()));

    document.layers.clear();
    const LayerId layer = document.addLayer({}).id;
    Easel easel;
    easel.setDocument(document);
    easel.setView(view);
    easel.beginStroke(decalApplicator({}, artwork, ArtworkUse::Colours, [&] { return ArtworkPlace::filling(area); }),
                      layer);
    easel.extendStroke({});
    progress.report(0.8);
    return easel.documentWithStroke().layer(layer)->pixels;
}

std::optional<Clipping> clippingOf(const Document& document, const View& view, LayerId layer, StrokeTarget target,
                                   const Progress& progress) {
    // With two crisp samples a texel, what is put back in its place is exactly what was taken.
    constexpr float samplesPerTexel = 2;
    constexpr float largestOversampledSide = 4096;
    const TexelSource selection = selectionAsGrey(document);
    Easel easel;
    easel.setDocument(document);
    easel.setView(view);
    Clipping clipping;
    float texelsPerPixel = 1;
    easel.use([&](const PaintContext& context) {
        ViewPatch patch(context, wholeViewOf(context));
        patch.addAllSurface();
        const std::vector<vec4> shares = pictureOf(context, patch, selection, Channel::BaseColour, false);
        for (size_t i = 0; i < shares.size(); ++i) {
            if (shares[i].r > 0)
                clipping.area.add(Box2{vec2(pixelOf(patch, i) - 1), vec2(pixelOf(patch, i) + 2)});
        }
        if (!clipping.area.empty())
            texelsPerPixel = ViewPatch(context, clipping.area).texelsPerPixel();
    });
    if (clipping.area.empty())
        return std::nullopt;

    const vec2 sides = clipping.area.size();
    const float longest = std::max(sides.x, sides.y);
    const float wanted =
        std::max(std::min(samplesPerTexel * texelsPerPixel, largestOversampledSide / longest), texelsPerPixel);
    const float scale = std::min(std::max(wanted, 1.0F), Artwork::largestSide / longest);
    const ivec2 size = glm::min(ivec2(glm::ceil(sides * scale)), Artwork::largestSide);
    clipping.artwork.oversampling = glm::clamp(scale / texelsPerPixel, 1.0F, samplesPerTexel);
    const bool crisp = clipping.artwork.oversampling > 1.5F;

    const TexelSource source = layer ? TexelSource::of(*document.layer(layer), target) : TexelSource();
    std::map<Channel, Image> images;
    for (const Channel channel : channelsToCopy(document, source))
        images.try_emplace(channel, size, SampleType::Short);
    bool holdsAny = false;
    forEachPiece(easel, view, clipping.area, size, progress,
                 [&](const PaintContext& context, const ViewPatch& patch, ivec2 corner) {
                     const std::vector<vec4> shares = pictureOf(context, patch, selection, Channel::BaseColour, crisp);
                     for (auto& [channel, image] : images) {
                         const std::vector<vec4> pixels = pictureOf(context, patch, source, channel, crisp);
                         for (size_t i = 0; i < pixels.size(); ++i) {
                             image.setPixel(corner + pixelOf(patch, i), pixels[i] * shares[i].r);
                             holdsAny |= pixels[i].a * shares[i].r > 0;
                         }
                     }
                 });
    for (auto& [channel, image] : images)
        clipping.artwork.channels[channel] = std::make_shared<const Image>(std::move(image));
    return holdsAny ? std::optional(clipping) : std::nullopt;
}

} // namespace spolvero
