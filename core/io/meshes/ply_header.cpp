#include "io/meshes/ply_header.h"

#include "base/error.h"

#include <algorithm>

namespace spolvero::meshes {
namespace {

struct TypeDescription {
    std::string_view name, sizedName;
    size_t bytes;
};

/// In the order of PlyType.
constexpr TypeDescription types[] = {{"char", "int8", 1},     {"uchar", "uint8", 1},   {"short", "int16", 2},
                                     {"ushort", "uint16", 2}, {"int", "int32", 4},     {"uint", "uint32", 4},
                                     {"float", "float32", 4}, {"double", "float64", 8}};

Error unknownWord(std::string_view word, const TextScanner& text) {
    return Error(translate("Meshes", "line %1 of the header has the unknown word \"%2\"")
                     .arg(text.lineNumber())
                     .arg(std::string(word.substr(0, 40))));
}

PlyType typeNamed(std::string_view name, const TextScanner& text) {
    for (size_t i = 0; i < std::size(types); ++i) {
        if (name == types[i].name || name == types[i].sizedName)
            return static_cast<PlyType>(i);
    }
    throw unknownWord(name, text);
}

PlyFormat readFormat(TextScanner& text) {
    const std::string_view name = text.word();
    if (name == "ascii")
        return PlyFormat::Text;
    if (name == "binary_little_endian")
        return PlyFormat::LittleEndian;
    if (name == "binary_big_endian")
        return PlyFormat::BigEndian;
    throw unknownWord(name, text);
}

/// Whatever has an unknown name is skipped, so a damaged one must not pass for that.
std::string_view readName(TextScanner& text) {
    const std::string_view name = text.word();
    if (name.empty() || std::ranges::any_of(name, [](char letter) { return letter < '!' || letter > '~'; }))
        throw Error(
            translate("Meshes", "line %1 of the header has a name that is missing or damaged").arg(text.lineNumber()));
    return name;
}

PlyElement readElement(TextScanner& text) {
    const std::string_view name = readName(text);
    const double count = text.number();
    if (!(count >= 0 && count < 1e18))
        throw Error(translate("Meshes", "line %1 of the header has an impossible count").arg(text.lineNumber()));
    return {name, static_cast<size_t>(count)};
}

PlyProperty readProperty(TextScanner& text) {
    PlyProperty property;
    std::string_view type = text.word();
    if (type == "list") {
        property.countType = typeNamed(text.word(), text);
        type = text.word();
    }
    property.type = typeNamed(type, text);
    property.name = readName(text);
    return property;
}

void checkCounts(const PlyHeader& header, size_t bytesLeft) {
    for (const PlyElement& element : header.elements) {
        size_t leastBytes = 0;
        for (const PlyProperty& property : element.properties) {
            const auto type = static_cast<size_t>(property.countType.value_or(property.type));
            leastBytes += header.format == PlyFormat::Text ? 1 : types[type].bytes;
        }
        if (leastBytes > 0 && element.count > bytesLeft / leastBytes) {
            throw Error(translate("Meshes", "is cut off, or its header's count of %1 for \"%2\" is wrong")
                            .arg(element.count)
                            .arg(std::string(element.name)));
        }
        bytesLeft -= element.count * leastBytes;
    }
}

} // namespace

PlyHeader readPlyHeader(TextScanner& text) {
    if (const std::string_view magic = text.word(); magic != "ply" && magic != "PLY")
        throw Error(translate("Meshes", "does not begin with \"ply\", as a PLY file must"));
    PlyHeader header;
    for (text.nextLine(); !text.atEnd(); text.nextLine()) {
        const std::string_view keyword = text.word();
        if (keyword == "format") {
            header.format = readFormat(text);
        } else if (keyword == "element") {
            header.elements.push_back(readElement(text));
        } else if (keyword == "property" && !header.elements.empty()) {
            header.elements.back().properties.push_back(readProperty(text));
        } else if (keyword.starts_with("comment")) {
            if (const std::string_view topic = text.word(); topic == "TextureFile" || topic == "texturefile")
                header.textureFiles.emplace_back(text.restOfLine());
        } else if (keyword == "end_header") {
            text.nextLine();
            checkCounts(header, text.rest().size());
            std::erase_if(header.elements, [](const PlyElement& element) { return element.properties.empty(); });
            return header;
        } else if ((!keyword.empty() || text.lineHasMore()) && keyword != "obj_info" && !header.elements.empty()) {
            // Some programs sign their files at the top. Further down, it may be a damaged property.
            throw unknownWord(keyword.empty() ? text.restOfLine() : keyword, text);
        }
    }
    throw Error(translate("Meshes", "is cut off in its header"));
}

} // namespace spolvero::meshes
