#pragma once

#include "document/document.h"

#include <random>

namespace spolvero::test {

/// A textured cube of two parts, far from the origin, with source files and no layers.
Document cubeDocument();

/// A tile that hardly compresses.
SharedTile noiseTile(uint32_t seed);

/// One edit of the stack or of a layer, in the first two texture sets. It adds no photos.
void editLayersRandomly(Document& document, std::mt19937& random);
/// One edit of any kind. Between them they reach every field of a document.
void editRandomly(Document& document, std::mt19937& random);

/// Compares models, lenses, images and files by their content.
bool sameContent(const Document& first, const Document& second);

} // namespace spolvero::test
