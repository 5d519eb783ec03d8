#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

struct UnwrapOptions {
    /// Default: that of the parts' texture set, or larger where their own textures hold more detail.
    std::optional<int> textureSide;
    bool mergeMaterials = false; ///< One texture set for all of the parts, rather than one per material.
};

std::vector<size_t> allParts(const Document& document);
std::vector<size_t> partsWithoutUvs(const Document& document);

/// The document with new UVs for `parts`, looking as before: textures, material and vertex colours, and the layers'
/// pixels and masks carry over. Photo layers need a bake afterwards. Other parts keep their UVs and textures, so parts
/// that share a material with them move to a new one. Only merging renumbers texture sets.
/// Needs no OpenGL. Throws Error and Cancelled.
Document withNewUvs(const Document& document, const std::vector<size_t>& parts, const UnwrapOptions& options = {},
                    const Progress& progress = {});

/// The document in which each material that has UVs and no texture gets one from the mesh's vertex colours, at the
/// size of its texture set. It is the same document when there is none such. Throws Cancelled.
Document withVertexColoursAsTextures(const Document& document, const Progress& progress = {});

} // namespace spolvero
