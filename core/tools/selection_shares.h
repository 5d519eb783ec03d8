#pragma once

#include "bake/texel_maps.h"

namespace spolvero {

/// How much of each texel of a page is selected, row by row.
using SelectionShares = std::vector<uint16_t>;
constexpr uint16_t wholeShare = 65535;

SelectionShares selectionSharesOf(const CanvasImages& coverage, const PageKey& key);
/// Tiles whose surface is wholly selected all share one tile, whatever the shares of their gutter.
void setSelectionShares(CanvasImages& coverage, const TexelMaps& maps, const PageKey& key,
                        const SelectionShares& shares);

} // namespace spolvero
