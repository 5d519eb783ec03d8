#include "io/meshes/obj_writer.h"

#include "base/error.h"
#include "geometry/tangents.h"
#include "geometry/udim.h"
#include "image/colour.h"
#include "io/meshes/polygons.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <glm/ext/vector_float1.hpp>
#include <set>
#include <utility>

namespace spolvero {
namespace {

using Keyword = std::pair<Channel, const char*>;
constexpr Keyword valueKeywords[] = {
    {Channel::Opacity, "d"}, {Channel::Roughness, "Pr"}, {Channel::Metallic, "Pm"}, {Channel::Emissive, "Ke"}};
// Blender takes normals only from map_Bump. map_Ka often just repeats the colour, so only map_ao is read back.
constexpr Keyword mapKeywords[] = {
    {Channel::BaseColour, "map_Kd"}, {Channel::Opacity, "map_d"},    {Channel::Roughness, "map_Pr"},
    {Channel::Metallic, "map_Pm"},   {Channel::Emissive, "map_Ke"},  {Channel::Normal, "norm"},
    {Channel::Normal, "map_Bump"},   {Channel::Occlusion, "map_Ka"}, {Channel::Occlusion, "map_ao"}};

bool isControl(char letter) {
    return static_cast<unsigned char>(letter) < ' ';
}

/// One word that no reader takes for a comment or a continued line.
std::string safeName(std::string name) {
    std::ranges::replace_if(name, [](char c) { return isControl(c) || c == ' ' || c == '#' || c == '\\'; }, '_');
    return name.empty() ? "_" : name;
}

std::string fileReference(const std::string& name) {
    if (std::ranges::any_of(name, isControl))
        throw Error(name, translate("Meshes", "an OBJ file cannot refer to a name that holds a line break or tab"));
    const bool wouldMislead = name.starts_with('-') || name.starts_with('#') || name.starts_with(' ');
    return wouldMislead ? "./" + name : name;
}

/// A set without UVs has no canvas, but its faces still need a material.
std::map<Canvas, std::string> materialNames(const Document& document) {
    std::map<Canvas, std::string> names;
    std::set<std::string> taken;
    for (int index = 0; index < std::ssize(document.sets); ++index) {
        const TextureSet& set = document.sets[index];
        for (const int udim : set.tiles.empty() ? std::vector{firstUdim} : set.tiles) {
            std::string name = safeName(set.name) + (set.udim ? "." + std::to_string(udim) : "");
            while (!taken.insert(name).second)
                name += '_';
            names[{index, udim}] = name;
        }
    }
    return names;
}

template <class... Format>
void appendNumber(Bytes& text, char before, auto value, Format... format) {
    std::array<char, 64> digits{before};
    text.append(digits.data(), std::to_chars(digits.data() + 1, digits.data() + digits.size(), value, format...).ptr);
}

template <class Vector>
void appendLine(Bytes& text, std::string_view keyword, const Vector& vector) {
    text += keyword;
    for (int i = 0; i < Vector::length(); ++i)
        appendNumber(text, ' ', vector[i]);
    text += '\n';
}

void appendPositions(Bytes& text, const Mesh& mesh) {
    // Finer than a float resolves across the model.
    const int decimals = std::clamp(8 - static_cast<int>(std::log10(glm::length(mesh.bounds().size()) + 1e-20)), 0, 20);
    for (const vec3& position : mesh.positions) {
        if (mesh.origin == dvec3(0)) {
            appendLine(text, "v", position);
            continue;
        }
        text += 'v';
        for (int axis = 0; axis < 3; ++axis)
            appendNumber(text, ' ', mesh.origin[axis] + position[axis], std::chars_format::fixed, decimals);
        text += '\n';
    }
}

/// Writes the values of the parts' corners, once where corners at one position agree, and gives each its number.
template <class Vector>
std::vector<uint32_t> appendShared(Bytes& text, std::string_view keyword, const Mesh& mesh,
                                   const std::vector<Vector>& values, bool needsUvs) {
    struct Written {
        Vector value;
        uint32_t previous; // at the same position; 0 for none
    };
    constexpr int furthestSearch = 16;
    std::vector<Written> written(1);
    std::vector<uint32_t> latest(mesh.positions.size());
    std::vector<uint32_t> numbers(values.size());
    for (size_t corner = 0; corner < values.size(); ++corner) {
        if (needsUvs && !mesh.parts[mesh.partOf(corner / 3)].hasUvs)
            continue;
        uint32_t& last = latest[mesh.triangles[corner / 3][corner % 3]];
        uint32_t number = last;
        for (int step = 1; number != 0 && written[number].value != values[corner]; ++step)
            number = step < furthestSearch ? written[number].previous : 0;
        if (number == 0) {
            written.push_back({values[corner], last});
            number = last = written.size() - 1;
            appendLine(text, keyword, values[corner]);
        }
        numbers[corner] = number;
    }
    return numbers;
}

/// Such a map is right only on the normals that it was made for.
bool hasNormalMap(const Document& document) {
    for (int set = 0; set < std::ssize(document.sets); ++set) {
        for (const Channel channel : document.channelsOf(set)) {
            if (channel == Channel::Normal || channel == Channel::Height)
                return true;
        }
    }
    return false;
}

} // namespace

Bytes encodeObj(const Document& document, const std::string& mtlFileName) {
    const Mesh& mesh = document.model->mesh;
    Bytes text = "mtllib " + fileReference(mtlFileName) + '\n';
    appendPositions(text, mesh);
    const std::vector<uint32_t> uvNumbers = appendShared(text, "vt", mesh, mesh.uvs, true);
    const std::vector<uint32_t> normalNumbers = mesh.normals.empty() && hasNormalMap(document)
                                                    ? appendShared(text, "vn", mesh, cornerNormals(mesh), false)
                                                    : appendShared(text, "vn", mesh, mesh.normals, false);
    const std::map<Canvas, std::string> names = materialNames(document);

    const std::string* objectName = nullptr;
    for (const Part& part : mesh.parts) {
        if (!objectName || *objectName != part.name)
            text += "o " + safeName(part.name) + '\n';
        objectName = &part.name;
        const int set = static_cast<int>(part.material);
        auto current = names.end();
        meshes::forEachPolygon(mesh, part, [&](std::span<const uint32_t> corners) {
            auto material = names.find({set, udimOfTriangle(mesh, corners[0] / 3)});
            if (material == names.end())
                material = names.lower_bound({set, 0});
            if (std::exchange(current, material) != material)
                text += "usemtl " + material->second + '\n';
            text += 'f';
            for (const uint32_t corner : corners) {
                appendNumber(text, ' ', mesh.triangles[corner / 3][corner % 3] + 1);
                if (part.hasUvs)
                    appendNumber(text, '/', uvNumbers[corner]);
                if (!normalNumbers.empty())
                    appendNumber(text.append(part.hasUvs ? "" : "/"), '/', normalNumbers[corner]);
            }
            text += '\n';
        });
    }
    return text;
}

Bytes encodeMtl(const Document& document, const std::map<Canvas, std::string>& textureFileNames) {
    Bytes text;
    for (const auto& [canvas, name] : materialNames(document)) {
        const Material& material = document.model->materials[canvas.set];
        text += "newmtl " + name + '\n';
        appendLine(text, "Kd", textureFileNames.contains(canvas) ? vec3(1) : vec3(material.colour));
        text += "Ks 0 0 0\nillum 1\n";
        for (const auto& [channel, keyword] : valueKeywords) {
            const auto own = material.maps.find(channel);
            const bool isTextured = textureFileNames.contains(canvas.in(channel));
            if (!isTextured && own == material.maps.end())
                continue;
            const vec3 value = isTextured ? vec3(1) : own->second.factor;
            const float strength = own == material.maps.end() ? 1 : own->second.strength;
            if (channel == Channel::Emissive)
                appendLine(text, keyword, strength * (isTextured ? value : linearFromSrgb(value)));
            else
                appendLine(text, keyword, glm::vec<1, float>(value.x));
        }
        for (const auto& [channel, keyword] : mapKeywords) {
            if (const auto texture = textureFileNames.find(canvas.in(channel)); texture != textureFileNames.end())
                text += keyword + (' ' + fileReference(texture->second)) + '\n';
        }
        text += '\n';
    }
    return text;
}

} // namespace spolvero
