#pragma once

#include "io/meshes/text_scanner.h"

#include <string>
#include <vector>

namespace spolvero::meshes {

enum class PlyType : uint8_t { Int8, Uint8, Int16, Uint16, Int32, Uint32, Float, Double };
enum class PlyFormat : uint8_t { Text, LittleEndian, BigEndian };

struct PlyProperty {
    std::string_view name;
    PlyType type = PlyType::Float;
    std::optional<PlyType> countType; ///< Makes it a list.
};

struct PlyElement {
    std::string_view name;
    size_t count = 0;
    std::vector<PlyProperty> properties;
};

struct PlyHeader {
    PlyFormat format = PlyFormat::Text;
    std::vector<PlyElement> elements;
    std::vector<std::string> textureFiles;
};

/// Leaves `text` at the first value. Throws Error, also when the counts promise more than the file can hold.
PlyHeader readPlyHeader(TextScanner& text);

} // namespace spolvero::meshes
