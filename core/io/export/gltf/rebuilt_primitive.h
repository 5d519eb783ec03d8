#pragma once

#include "io/export/gltf/output.h"
#include "io/export/gltf/primitive_data.h"
#include "io/export/gltf/source.h"

namespace spolvero::gltf {

/// Makes primitives out of some of a source primitive's triangles, with all of its attributes and morph targets.
class PrimitiveRebuilder {
public:
    /// Throws Error.
    PrimitiveRebuilder(const Source& source, const PlacedPrimitive& placed, const Mesh& mesh);

    /// The mesh's own UVs, as a further set.
    struct NewUvs {
        int texCoord;
        int udim;
        std::span<const vec4> tangents; ///< The mesh's, to replace any that the primitive has; or none.
    };

    /// `corners` are the mesh's, three for each triangle.
    QJsonObject rebuild(std::span<const uint32_t> corners, const std::optional<NewUvs>& newUvs, Output& output) const;

private:
    PlacedPrimitive m_placed;
    const Mesh& m_mesh;
    QJsonObject m_json;
    PrimitiveData m_data;
    std::vector<uint32_t> m_meshCorners; // for each of the primitive's
};

} // namespace spolvero::gltf
