#pragma once

#include "document/document.h"

namespace spolvero::test {

struct AssetSize {
    int triangles;
    int textureSide;
    int layers;
};

/// A lumpy ring with one UV island. Its bottom layer is full, and each of the others covers a third of the texture.
Document benchAsset(AssetSize size);
/// A photo of it from the front, with detail at every scale.
Image benchPhoto(ivec2 size);

/// The time that this share of the samples stay within.
double percentile(std::vector<double> samples, double share);
/// Prints one row of a Markdown table.
void report(const std::string& what, double seconds);

} // namespace spolvero::test
