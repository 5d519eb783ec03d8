#include "tools/selecting.h"

#include "bake/scene_surface.h"
#include "paint/applicator.h"
#include "tools/selection_shares.h"

namespace spolvero {
namespace {

std::map<PageKey, Target> drawnRegion(const PaintContext& context, const SurfaceRegion& region) {
    std::map<PageKey, Target> pages;
    region(context, [&](const PageKey& key, const PagePart&) {
        const auto [page, isNew] = pages.try_emplace(key, ivec2(pageSide), Format::R16);
        isNew ? page->second.framebuffer.clear() : page->second.framebuffer.bind();
    });
    return pages;
}

uint16_t combined(uint16_t before, uint16_t region, SelectionMode mode) {
    const auto outside = static_cast<uint16_t>(wholeShare - region);
    return mode == SelectionMode::Intersect  ? std::min(before, region)
           : mode == SelectionMode::Subtract ? std::min(before, outside)
                                             : std::max(before, region);
}

} // namespace

SharedSelection selectionWith(const PaintContext& context, const SharedSelection& before, const SurfaceRegion& region,
                              SelectionMode mode) {
    Selection old = before && mode != SelectionMode::Replace ? *before : Selection();
    old.inverted |= !before && mode >= SelectionMode::Subtract;
    // An intersection lies within the region, so the pages outside it are best left empty.
    Selection next = mode == SelectionMode::Intersect ? Selection() : Selection{old.coverage, old.inverted};
    const uint16_t oldFlip = old.inverted ? wholeShare : 0;
    const uint16_t nextFlip = next.inverted ? wholeShare : 0;
    SelectionShares drawn(texelsPerPage);
    for (const auto& [key, page] : drawnRegion(context, region)) {
        page.framebuffer.read({ivec2(0), ivec2(pageSide)}, drawn.data());
        SelectionShares shares = selectionSharesOf(old.coverage, key);
        for (size_t i = 0; i < shares.size(); ++i)
            shares[i] = combined(shares[i] ^ oldFlip, drawn[i], mode) ^ nextFlip;
        setSelectionShares(next.coverage, context.surface.maps(), key, shares);
    }
    if (next.coverage.empty() && !next.inverted)
        return nullptr;
    const bool isSame =
        before && before->shown && before->inverted == next.inverted && before->coverage == next.coverage;
    return isSame ? before : std::make_shared<const Selection>(std::move(next));
}

SharedSelection wholeSelection() {
    static const auto whole = std::make_shared<const Selection>(Selection{.inverted = true});
    return whole;
}

SharedSelection invertedSelection(const SharedSelection& selection) {
    if (!selection)
        return wholeSelection();
    if (selection->coverage.empty() && selection->inverted)
        return nullptr;
    return std::make_shared<const Selection>(Selection{selection->coverage, !selection->inverted});
}

} // namespace spolvero
