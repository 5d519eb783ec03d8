#pragma once

#include <QByteArray>
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>

namespace spolvero::test {

/// A rectangle of 2 by 1 without UVs, compressed.
inline std::string dracoSquareGltf() {
    const float corners[4][3] = {{0, 0, 0}, {2, 0, 0}, {2, 1, 0}, {0, 1, 0}};
    draco::TriangleSoupMeshBuilder builder;
    builder.Start(2);
    const int position = builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
    for (uint32_t face = 0; face < 2; ++face)
        builder.SetAttributeValuesForFace(position, draco::FaceIndex(face), corners[0], corners[face + 1],
                                          corners[face + 2]);
    draco::EncoderBuffer packed;
    draco::Encoder().EncodeMeshToBuffer(*builder.Finalize(), &packed);
    const std::string length = std::to_string(packed.size());
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
        "extensionsUsed": ["KHR_draco_mesh_compression"], "extensionsRequired": ["KHR_draco_mesh_compression"],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1,
            "extensions": {"KHR_draco_mesh_compression": {"bufferView": 0, "attributes": {"POSITION": 0}}}}]}],
        "accessors": [{"componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [2, 1, 0]},
                      {"componentType": 5123, "count": 6, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": )" +
           length + R"(}], "buffers": [{"byteLength": )" + length +
           R"(, "uri": "data:application/octet-stream;base64,)" +
           QByteArray(packed.data(), static_cast<qsizetype>(packed.size())).toBase64().toStdString() + R"("}]})";
}

} // namespace spolvero::test
