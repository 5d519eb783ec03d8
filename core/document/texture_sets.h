#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// What is absent stays as it is.
struct SetChange {
    int set = 0;
    std::optional<ivec2> size; ///< With other UVs, the default is one that keeps the detail.
    std::optional<bool> udim;
    std::optional<UvMapping> uvs; ///< One of the set's `uvChoices`.
};

/// The document with other texture sets, looking as before: layers, masks and the selection carry over in every
/// channel, and the materials' own textures stay as they came. Photo layers need a bake afterwards. Needs no OpenGL.
/// Throws Cancelled, and Error when the layers would not fit in memory.
Document withChangedSets(const Document& document, const std::vector<SetChange>& changes,
                         const Progress& progress = {});

/// The file's UVs that a texture set can be painted on: each UV set as it is, and as the base colour moves it.
/// Empty when there is only one, or the set was unwrapped.
std::vector<UvMapping> uvChoices(const Model& model, int set);
/// The choice in one of the mesh's UV sets that overlaps least.
std::optional<UvMapping> uvChoiceIn(const Model& model, int set, uint32_t uvSet);
/// The file's own, or else its number.
std::string uvSetName(const Mesh& mesh, uint32_t uvSet);

/// A texture set in which paint would show in several places.
struct RepeatingSet {
    int set = 0;
    std::optional<UvMapping> uniqueUvs; ///< A choice in which it would not.
};

/// Mirrored halves count only when the file has UVs without them, since they are mostly meant.
std::vector<RepeatingSet> repeatingSets(const Document& document);

} // namespace spolvero
