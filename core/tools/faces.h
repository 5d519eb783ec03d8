#pragma once

#include "document/document.h"

namespace spolvero {

/// One byte per triangle, which is not zero for those that belong.
using FaceFlags = std::vector<uint8_t>;

enum class FaceGrouping : uint8_t { Triangle, Face, Island, Part, Material };

/// Tells which triangles belong together.
class FaceGroups {
public:
    FaceGroups(const Mesh& mesh, FaceGrouping grouping);

    /// All that share a group with any of these.
    FaceFlags around(const std::vector<uint32_t>& triangles) const;

private:
    std::vector<uint32_t> m_groups; // per triangle; less than their count
};

/// Keeps the last groups, since finding islands means sorting the whole mesh.
class FaceGroupCache {
public:
    std::shared_ptr<const FaceGroups> of(const std::shared_ptr<const Model>& model, FaceGrouping grouping);

private:
    std::weak_ptr<const Model> m_model;
    FaceGrouping m_grouping = FaceGrouping::Triangle;
    std::shared_ptr<const FaceGroups> m_groups;
};

/// Those that neither their part nor `hiddenFaces` hides.
FaceFlags shownFaces(const Document& document);
/// Those whose vertex colours, on average, differ from one triangle's by at most `tolerance` in each component.
/// The mesh must have vertex colours.
FaceFlags facesColouredLike(const Mesh& mesh, uint32_t triangle, float tolerance);
/// Those whose middle is at least half selected.
FaceFlags selectedFaces(const Document& document);

/// About how many lie under these faces.
double texelsOf(const Document& document, const FaceFlags& faces);
/// About how many lie under the selection or, without one, under all faces.
double selectedTexels(const Document& document);

} // namespace spolvero
