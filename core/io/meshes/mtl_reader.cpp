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

struct MapStatement {
    TextureReference texture;
    float bumpStrength = 1;
    int component = 0;
};

/// Reads the options before a texture's name, and the name.
MapStatement readMap(TextScanner& text, const Path& folder) {
    constexpr std::string_view optionsWithOneWord[] = {"-blendu", "-blendv", "-boost", "-cc",
                                                       "-clamp",  "-texres", "-type",  "-colorspace"};
    MapStatement map;
    vec3 scale(1);
    vec3 offset(0);
    vec3 unused(0);
    for (TextScanner ahead = text;; text = ahead) {
        const std::string_view option = ahead.word();
        if (option == "-s" || option == "-o" || option == "-t" || option == "-mm") {
            readNumbers(ahead, option == "-s" ? scale : option == "-o" ? offset : unused);
        } else if (option == "-bm") {
            map.bumpStrength = static_cast<float>(ahead.tryNumber().value_or(1));
        } else if (option == "-imfchan") {
            const size_t component = std::string_view("rgbm").find(ahead.word());
            map.component = component < 4 ? static_cast<int>(component) : 0;
        } else if (std::ranges::contains(optionsWithOneWord, option)) {
            ahead.word();
        } else {
            break;
        }
    }
    const glm::mat3 transform(vec3(scale.x, 0, 0), vec3(0, scale.y, 0), vec3(vec2(offset), 1));
    map.texture = {.name = std::string(text.restOfLine()), .from = folder, .mapping = {0, transform}};
    return map;
}

/// The first that a material has for a channel counts. Blender writes roughness as map_Ns and metallic as map_refl.
constexpr std::pair<std::string_view, Channel> channelsOfMaps[] = {
    {"map_kd", Channel::BaseColour}, {"map_d", Channel::Opacity},   {"map_pr", Channel::Roughness},
    {"map_ns", Channel::Roughness},  {"map_pm", Channel::Metallic}, {"map_refl", Channel::Metallic},
    {"disp", Channel::Height},       {"map_disp", Channel::Height}, {"norm", Channel::Normal},
    {"map_kn", Channel::Normal},     {"map_bump", Channel::Normal}, {"bump", Channel::Normal},
    {"map_ke", Channel::Emissive},   {"map_ao", Channel::Occlusion}};

/// A material's statements, by their keywords in lower case.
struct Definition {
    std::string name;
    std::map<std::string, vec3, std::less<>> numbers;
    std::map<std::string, MapStatement, std::less<>> maps;

    void read(const std::string& keyword, TextScanner& text, const Path& folder) {
        if (keyword.starts_with("map_") || keyword == "bump" || keyword == "norm" || keyword == "disp") {
            if (MapStatement map = readMap(text, folder); !map.texture.name.empty())
                maps[keyword] = std::move(map);
        } else if (vec3 values(0); const int count = readNumbers(text, values)) {
            numbers[keyword] = count == 3 ? values : vec3(values.x);
        }
    }

    std::optional<vec3> valueOf(std::string_view keyword) const {
        const auto found = numbers.find(keyword);
        return found == numbers.end() ? std::nullopt : std::optional(found->second);
    }

    MaterialSource material() const {
        constexpr float sharpestHighlight = 1000;
        MaterialSource source{.name = name};
        if (const auto colour = valueOf("kd"))
            source.colour = vec4(*colour, 1);
        source.setOpacity(valueOf("d").value_or(1.0F - valueOf("tr").value_or(vec3(0))).x);
        source.setEmission(valueOf("ke").value_or(vec3(0)));
        if (const auto roughness = valueOf("pr"))
            source.maps[Channel::Roughness].factor = *roughness;
        else if (const auto exponent = valueOf("ns"))
            source.maps[Channel::Roughness].factor = vec3(1 - std::sqrt(exponent->x / sharpestHighlight));
        if (const auto metallic = valueOf("pm"))
            source.maps[Channel::Metallic].factor = *metallic;

        for (const auto& [keyword, channel] : channelsOfMaps) {
            const auto map = maps.find(keyword);
            if (map == maps.end() || !source.textures.emplace(channel, map->second.texture).second)
                continue;
            if (channel == Channel::Normal)
                source.maps[channel].strength = map->second.bumpStrength;
            else if (isOneNumber(channel) && map->second.component > 0)
                source.maps[channel].component = map->second.component;
        }
        for (const auto& [keyword, map] : maps)
            source.namedTextures.push_back(map.texture);
        return source;
    }
};

} // namespace

std::vector<MaterialSource> readMtl(std::string_view content, const Path& folder) {
    std::vector<Definition> definitions;
    for (TextScanner text(content); !text.atEnd(); text.nextLine()) {
        std::string keyword(text.word());
        for (char& letter : keyword)
            letter = letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
        if (keyword == "newmtl")
            definitions.push_back({std::string(text.restOfLine())});
        else if (!definitions.empty())
            definitions.back().read(keyword, text, folder);
    }
    std::vector<MaterialSource> materials;
    std::ranges::transform(definitions, std::back_inserter(materials), &Definition::material);
    return materials;
}

} // namespace spolvero::meshes
