#include "io/meshes/readers.h"
#include "io/meshes/text_scanner.h"

#include <algorithm>

namespace spolvero::meshes {
namespace {

/// Reads up to three numbers; those that are absent keep their value.
int readNumbers(TextScanner& text, vec3& numbers) {
    int count = 0;
    for (std::optional<double> number; count < 3 && (number = text.tryNumber());)
        numbers[count++] = static_cast<float>(*number);
    return count;
}

/// Reads the options before a texture's name, and returns the transform that they ask for.
glm::mat3x2 readMapOptions(TextScanner& text) {
    constexpr std::string_view optionsWithOneWord[] = {"-blendu", "-blendv",  "-bm",     "-boost", "-cc",
                                                       "-clamp",  "-imfchan", "-texres", "-type",  "-colorspace"};
    vec3 scale(1);
    vec3 offset(0);
    vec3 unused(0);
    for (;;) {
        TextScanner ahead = text;
        const std::string_view option = ahead.word();
        if (option == "-s" || option == "-o" || option == "-t" || option == "-mm")
            readNumbers(ahead, option == "-s" ? scale : option == "-o" ? offset : unused);
        else if (std::ranges::count(optionsWithOneWord, option) > 0)
            ahead.word();
        else
            return {vec2(scale.x, 0), vec2(0, scale.y), vec2(offset)};
        text = ahead;
    }
}

void readStatement(const std::string& keyword, TextScanner& text, const Path& folder, MaterialSource& material) {
    if (keyword == "kd") {
        vec3 colour(0);
        if (const int count = readNumbers(text, colour))
            material.colour = vec4(count == 3 ? colour : vec3(colour.r), 1);
    } else if (keyword.starts_with("map_") || keyword == "bump" || keyword == "norm" || keyword == "disp") {
        const glm::mat3x2 transform = readMapOptions(text);
        const TextureReference texture{std::string(text.restOfLine()), folder};
        if (texture.name.empty())
            return;
        if (keyword == "map_kd") {
            material.baseColour = texture;
            material.uvTransform = transform;
        } else {
            material.otherMaps.push_back(texture);
        }
    }
}

} // namespace

std::vector<MaterialSource> readMtl(std::string_view content, const Path& folder) {
    std::vector<MaterialSource> materials;
    for (TextScanner text(content); !text.atEnd(); text.nextLine()) {
        std::string keyword(text.word());
        for (char& letter : keyword)
            letter = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
        if (keyword == "newmtl")
            materials.push_back({.name = std::string(text.restOfLine())});
        else if (!materials.empty())
            readStatement(keyword, text, folder, materials.back());
    }
    return materials;
}

} // namespace spolvero::meshes
