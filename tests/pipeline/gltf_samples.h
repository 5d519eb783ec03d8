#pragma once

#include "base/bytes.h"

#include <QByteArray>
#include <vector>

namespace spolvero::test {

template <class Number>
Bytes bytesOf(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// A tetrahedron without UVs, with vertex colours and an animated morph target that doubles its size. Three nodes show
/// it: two under one name, with a mirrored one between them.
inline Bytes instancedGltf() {
    const Bytes data =
        bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1}) + bytesOf<uint16_t>({0, 2, 1, 0, 1, 3, 0, 3, 2, 1, 2, 3}) +
        bytesOf<uint8_t>({255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0}) + bytesOf<float>({0, 1});
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1, 2]}],
        "nodes": [{"name": "a", "mesh": 0, "extras": {"keep": 1}},
                  {"name": "b", "mesh": 0, "scale": [-1, 1, 1], "translation": [-2, 0, 0]},
                  {"name": "a", "mesh": 0, "translation": [2, 0, 0]}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 2}, "indices": 1,
                                    "targets": [{"POSITION": 0}]}], "weights": [0]}],
        "animations": [{"channels": [{"sampler": 0, "target": {"node": 1, "path": "weights"}}],
                        "samplers": [{"input": 3, "output": 4}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3",
                       "min": [0, 0, 0], "max": [1, 1, 1]},
                      {"bufferView": 1, "componentType": 5123, "count": 12, "type": "SCALAR"},
                      {"bufferView": 2, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC3"},
                      {"bufferView": 3, "componentType": 5126, "count": 2, "type": "SCALAR", "min": [0], "max": [1]},
                      {"bufferView": 4, "componentType": 5126, "count": 2, "type": "SCALAR"}],
        "bufferViews": [{"buffer": 0, "byteLength": 48, "byteStride": 12},
                        {"buffer": 0, "byteOffset": 48, "byteLength": 24},
                        {"buffer": 0, "byteOffset": 72, "byteLength": 16, "byteStride": 4},
                        {"buffer": 0, "byteOffset": 88, "byteLength": 8},
                        {"buffer": 0, "byteOffset": 88, "byteLength": 8}],
        "buffers": [{"byteLength": 96, "uri": "data:application/octet-stream;base64,)" +
           QByteArray::fromStdString(data).toBase64().toStdString() + R"("}]})";
}

/// A skinned quad whose colour, "my colour.png", follows its second UV set through a transform. "sheen.png" serves an
/// extension and a variant. Its data is in "cloth.bin".
inline constexpr std::string_view clothGltf =
    R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0, 1]}],
    "extensionsUsed": ["KHR_texture_transform", "KHR_materials_sheen", "KHR_materials_variants"],
    "extensions": {"KHR_materials_variants": {"variants": [{"name": "own"}, {"name": "other"}]}},
    "nodes": [{"mesh": 0, "skin": 0}, {"name": "bone"}], "skins": [{"joints": [1]}],
    "meshes": [{"primitives": [{"mode": 5, "material": 0,
        "attributes": {"POSITION": 0, "TEXCOORD_0": 1, "TEXCOORD_1": 1, "JOINTS_0": 2, "WEIGHTS_0": 3},
        "extensions": {"KHR_materials_variants": {"mappings": [{"material": 0, "variants": [0]},
                                                               {"material": 1, "variants": [1]}]}}}]}],
    "materials": [{"pbrMetallicRoughness": {"roughnessFactor": 0.25, "baseColorTexture": {"index": 0, "texCoord": 1,
                      "extensions": {"KHR_texture_transform": {"offset": [0.25, 0.5], "rotation": 0.5, "scale": [0.5, 0.25]}}}},
                   "extensions": {"KHR_materials_sheen": {"sheenColorTexture": {"index": 1}}}},
                  {"pbrMetallicRoughness": {"baseColorTexture": {"index": 1}}}],
    "textures": [{"source": 0}, {"source": 1}], "images": [{"uri": "my%20colour.png"}, {"uri": "sheen.png"}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "min": [0, 0, 0], "max": [1, 1, 0]},
                  {"bufferView": 1, "componentType": 5126, "count": 4, "type": "VEC2"},
                  {"componentType": 5121, "count": 4, "type": "VEC4"},
                  {"bufferView": 2, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"}],
    "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 32, "byteStride": 8},
                    {"buffer": 0, "byteOffset": 80, "byteLength": 16}],
    "buffers": [{"byteLength": 96, "uri": "cloth.bin"}]})";

inline Bytes clothData() {
    return bytesOf<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0}) + bytesOf<float>({0, 1, 1, 1, 0, 0, 1, 0}) +
           bytesOf<uint32_t>({255, 255, 255, 255});
}

} // namespace spolvero::test
