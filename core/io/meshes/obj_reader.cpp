#include "io/meshes/readers.h"
#include "io/meshes/text_scanner.h"

#include <algorithm>
#include <set>

namespace spolvero::meshes {
namespace {

/// Reads in two passes, vertices and then faces, so that a face may come before its vertices.
class ObjReader {
public:
    ObjReader(std::string_view content, ModelFiles& files) : m_content(content), m_files(files) {}

    ModelSource read(const Progress& progress) && {
        forEachLine(progress.step(0, 0.5), &ObjReader::readVertexLine);
        normaliseColours();
        m_model.mesh.expectTriangles(m_faceCount);
        useMaterial("");
        forEachLine(progress.step(0.5, 1), &ObjReader::readFaceLine);
        defineMaterials();
        return std::move(m_model);
    }

private:
    void forEachLine(const Progress& progress, void (ObjReader::*readLine)(std::string_view, TextScanner&)) {
        constexpr size_t linesPerReport = 1 << 16;
        size_t count = 0;
        for (TextScanner text(m_content); !text.atEnd(); text.nextLine()) {
            (this->*readLine)(text.word(), text);
            if (++count % linesPerReport == 0)
                progress.report(1 - static_cast<double>(text.rest().size()) / m_content.size());
        }
    }

    static dvec3 readVector(TextScanner& text) {
        const double x = text.number();
        const double y = text.number();
        return {x, y, text.number()};
    }

    void readVertexLine(std::string_view keyword, TextScanner& text) {
        if (keyword == "f") {
            ++m_faceCount;
        } else if (keyword == "v") {
            m_model.mesh.positions.push_back(readVector(text));
            if (text.lineHasMore())
                readColour(text);
        } else if (keyword == "vt") {
            const double u = text.number();
            m_uvs.emplace_back(u, text.lineHasMore() ? text.number() : 0);
        } else if (keyword == "vn") {
            m_normals.emplace_back(readVector(text));
        }
    }

    /// A single further number is a weight for curves, not a colour.
    void readColour(TextScanner& text) {
        vec4 colour(1);
        int count = 0;
        while (count < 3 && text.lineHasMore())
            colour[count++] = static_cast<float>(text.number());
        if (count < 3)
            return;
        m_model.mesh.colours.resize(m_model.mesh.positions.size() - 1, vec4(1));
        m_model.mesh.colours.push_back(colour);
    }

    /// Some scanners count to 255.
    void normaliseColours() {
        std::vector<vec4>& colours = m_model.mesh.colours;
        if (std::ranges::any_of(colours, [](vec4 colour) { return std::max({colour.r, colour.g, colour.b}) >= 2; })) {
            for (vec4& colour : colours)
                colour /= vec4(255, 255, 255, 1);
        }
    }

    void readFaceLine(std::string_view keyword, TextScanner& text) {
        if (keyword == "v") {
            ++m_positionsSoFar;
        } else if (keyword == "vt") {
            ++m_uvsSoFar;
        } else if (keyword == "vn") {
            ++m_normalsSoFar;
        } else if (keyword == "f") {
            readFace(text);
        } else if (keyword == "usemtl") {
            useMaterial(text.restOfLine());
        } else if (keyword == "mtllib") {
            readLibraries(text.restOfLine());
        } else if (keyword == "o" || (keyword == "g" && !m_hasObjects)) {
            m_hasObjects = keyword == "o";
            m_partName = text.restOfLine();
            m_model.mesh.setPart(m_partName, m_material);
        }
    }

    /// Negative numbers count back from the line that holds them.
    static uint32_t resolve(int64_t number, size_t soFar, size_t total, const TextScanner& text) {
        const int64_t index = number < 0 ? static_cast<int64_t>(soFar) + number : number - 1;
        if (index < 0 || index >= static_cast<int64_t>(total)) {
            throw Error(translate("Meshes", "the face in line %1 refers to number %2 in a list of %3")
                            .arg(text.lineNumber())
                            .arg(number)
                            .arg(total));
        }
        return index;
    }

    void readFace(TextScanner& text) {
        m_corners.clear();
        bool hasUvs = true;
        while (text.lineHasMore()) {
            const int64_t position = text.integer();
            const int64_t uv = text.skip('/') ? text.integer() : 0;
            const int64_t normal = text.skip('/') ? text.integer() : 0;
            if (!text.atWordEnd() && !text.rest().starts_with('#') && (position == 0 || !text.rest().starts_with('\\')))
                throw Error(translate("Meshes", "the face in line %1 cannot be read").arg(text.lineNumber()));
            Corner& corner = m_corners.emplace_back();
            corner.position = resolve(position, m_positionsSoFar, m_model.mesh.positions.size(), text);
            // Some programs write three numbers per corner even when a whole list is absent.
            if (uv != 0 && !m_uvs.empty())
                corner.uv = m_uvs[resolve(uv, m_uvsSoFar, m_uvs.size(), text)];
            else
                hasUvs = false;
            if (normal != 0 && !m_normals.empty())
                corner.normal = m_normals[resolve(normal, m_normalsSoFar, m_normals.size(), text)];
        }
        if (m_corners.size() < 3 && text.atEnd())
            throw Error(translate("Meshes", "is cut off in line %1").arg(text.lineNumber()));
        m_model.mesh.addPolygon(m_corners, hasUvs);
    }

    void useMaterial(std::string_view name) {
        const auto [entry, isNew] = m_materialNumbers.try_emplace(name, m_model.materials.size());
        if (isNew)
            m_model.materials.push_back({.name = std::string(name)});
        m_material = entry->second;
        m_model.mesh.setPart(m_partName, m_material);
    }

    /// The standard separates several names by spaces, but more often a single name holds some.
    void readLibraries(std::string_view names) {
        if (names.empty() || !m_libraryLines.insert(names).second || readLibrary(names))
            return;
        bool found = false;
        for (TextScanner words(names); words.lineHasMore() && !words.atWordEnd();)
            found |= readLibrary(words.word());
        // Renaming a model and its library leaves the old name inside.
        if (!found && !readLibrary(toUtf8(m_files.modelPath().stem()) + ".mtl")) {
            m_files.notices().push_back(translate("Meshes", "%1: the material library \"%2\" was not found")
                                            .arg(m_files.modelName())
                                            .arg(std::string(names))
                                            .str());
        }
    }

    bool readLibrary(std::string_view name) {
        const std::optional<Path> path = m_files.find(name);
        if (!path || lowerCaseExtension(*path) != ".mtl")
            return false;
        try {
            std::ranges::move(readMtl(*m_files.read(*path), path->parent_path()), std::back_inserter(m_definitions));
        } catch (const Error& error) {
            m_files.notices().emplace_back(error.what());
        }
        return true;
    }

    void defineMaterials() {
        // A library's only material is meant even where no line says so.
        if (m_model.materials.size() == 1 && m_definitions.size() == 1)
            m_model.materials = m_definitions;
        for (const MaterialSource& definition : m_definitions) {
            if (const auto used = m_materialNumbers.find(definition.name); used != m_materialNumbers.end())
                m_model.materials[used->second] = definition;
        }
    }

    std::string_view m_content;
    ModelFiles& m_files;
    ModelSource m_model;
    std::vector<vec2> m_uvs;
    std::vector<vec3> m_normals;
    size_t m_faceCount = 0, m_positionsSoFar = 0, m_uvsSoFar = 0, m_normalsSoFar = 0;
    std::vector<Corner> m_corners;
    std::string_view m_partName;
    bool m_hasObjects = false;
    uint32_t m_material = 0;
    std::map<std::string_view, uint32_t> m_materialNumbers;
    std::set<std::string_view> m_libraryLines;
    std::vector<MaterialSource> m_definitions;
};

} // namespace

ModelSource readObj(std::string_view content, ModelFiles& files, const Progress& progress) {
    if (content.substr(0, 256).contains('\0'))
        throw Error(translate("Meshes", "is not text in UTF-8, as an OBJ file must be"));
    return ObjReader(content, files).read(progress);
}

} // namespace spolvero::meshes
