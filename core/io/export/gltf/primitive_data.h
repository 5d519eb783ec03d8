#pragma once

#include "io/export/gltf/elements.h"
#include "io/meshes/gltf_file.h"

namespace spolvero::gltf {

using Attributes = std::map<QString, Elements>;

/// All of a primitive's geometry, decompressed. Every index lies within every attribute.
struct PrimitiveData {
    Attributes attributes;
    std::vector<Attributes> targets;
    std::vector<uint32_t> indices; ///< Three for each triangle, also of a strip or a fan.
};

/// Throws Error.
PrimitiveData readPrimitive(const meshes::GltfFile& file, const QJsonObject& primitive);

/// Without reading any data. Zero for points and lines.
size_t triangleCountOf(const meshes::GltfFile& file, const QJsonObject& primitive);

} // namespace spolvero::gltf
