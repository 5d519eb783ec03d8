#include "io/meshes/ply_header.h"
#include "io/meshes/readers.h"

#include <QtEndian>
#include <algorithm>
#include <array>

namespace spolvero::meshes {
namespace {

[[noreturn]] void failAtEnd() {
    throw Error(translate("Meshes", "is cut off, or a count in its header is wrong"));
}

class TextValues {
public:
    explicit TextValues(const TextScanner& text) : m_text(text) {}

    double read(PlyType) {
        for (; !m_text.lineHasMore(); m_text.nextLine()) {
            if (m_text.atEnd())
                failAtEnd();
        }
        return m_text.number();
    }
    size_t bytesLeft() const { return m_text.rest().size(); }

private:
    TextScanner m_text;
};

template <PlyFormat format>
class BinaryValues {
public:
    explicit BinaryValues(const TextScanner& text) : m_rest(text.rest()) {}

    [[gnu::always_inline]] double read(PlyType type) {
        switch (type) {
        case PlyType::Int8:
            return take<qint8>();
        case PlyType::Uint8:
            return take<quint8>();
        case PlyType::Int16:
            return take<qint16>();
        case PlyType::Uint16:
            return take<quint16>();
        case PlyType::Int32:
            return take<qint32>();
        case PlyType::Uint32:
            return take<quint32>();
        case PlyType::Float:
            return take<float>();
        default:
            return take<double>();
        }
    }
    size_t bytesLeft() const { return m_rest.size(); }

private:
    template <class Value>
    Value take() {
        if (m_rest.size() < sizeof(Value))
            failAtEnd();
        const char* at = m_rest.data();
        m_rest.remove_prefix(sizeof(Value));
        return format == PlyFormat::BigEndian ? qFromBigEndian<Value>(at) : qFromLittleEndian<Value>(at);
    }

    std::string_view m_rest;
};

/// What a property is used for. Each has a place in a Row.
enum Role : uint8_t { X, Y, Z, Nx, Ny, Nz, U, V, Red, Green, Blue, Alpha, TextureNumber, Indices, Uvs, Unused };

Role roleOf(const PlyProperty& property) {
    static const std::map<std::string_view, Role> single{{"x", X},
                                                         {"y", Y},
                                                         {"z", Z},
                                                         {"nx", Nx},
                                                         {"ny", Ny},
                                                         {"nz", Nz},
                                                         {"u", U},
                                                         {"v", V},
                                                         {"s", U},
                                                         {"t", V},
                                                         {"texture_u", U},
                                                         {"texture_v", V},
                                                         {"texture_s", U},
                                                         {"texture_t", V},
                                                         {"red", Red},
                                                         {"green", Green},
                                                         {"blue", Blue},
                                                         {"alpha", Alpha},
                                                         {"r", Red},
                                                         {"g", Green},
                                                         {"b", Blue},
                                                         {"diffuse_red", Red},
                                                         {"diffuse_green", Green},
                                                         {"diffuse_blue", Blue},
                                                         {"texnumber", TextureNumber}};
    static const std::map<std::string_view, Role> lists{
        {"vertex_indices", Indices}, {"vertex_index", Indices}, {"texcoord", Uvs}};
    const auto& roles = property.countType ? lists : single;
    const auto found = roles.find(property.name);
    return found == roles.end() ? Unused : found->second;
}

/// Those of vertices and faces, but for the ones that scanners often add and that do not change the look.
std::string unknownProperties(const PlyHeader& header) {
    constexpr std::string_view harmless[] = {"quality", "confidence", "intensity", "flags", "value", "radius"};
    std::string names;
    for (const PlyElement& element : header.elements) {
        for (const PlyProperty& property : element.properties) {
            if ((element.name == "vertex" || element.name == "face") && roleOf(property) == Unused &&
                !std::ranges::contains(harmless, property.name))
                names += (names.empty() ? "" : ", ") + std::string(property.name);
        }
    }
    return names;
}

/// Reads one element's rows in turn.
class Row {
public:
    explicit Row(const PlyElement& element) {
        for (const PlyProperty& property : element.properties)
            m_columns.push_back({property, roleOf(property)});
    }

    bool has(Role role) const { return std::ranges::contains(m_columns, role, &Column::role); }
    /// Throws Error when only some of the roles from `first` to `last` are there, as when a name is garbled.
    bool hasAll(Role first, Role last, const char* names) const {
        int count = 0;
        for (int role = first; role <= last; ++role)
            count += has(static_cast<Role>(role));
        if (count > 0 && count <= last - first)
            throw Error(translate("Meshes", "its header names only some of the properties %1").arg(names));
        return count > 0;
    }
    double operator[](Role role) const { return m_values[role]; }
    const std::vector<double>& list(Role role) const { return m_lists[role]; }

    /// The value that stands for 1 in a colour.
    double fullValue(Role role) const {
        const auto column = std::ranges::find(m_columns, role, &Column::role);
        const PlyType type = column == m_columns.end() ? PlyType::Float : column->property.type;
        return type >= PlyType::Float ? 1 : type == PlyType::Uint16 ? 65535 : 255;
    }

    template <class Values>
    void read(Values& values) {
        for (const auto& [property, role] : m_columns) {
            const double first = values.read(property.countType.value_or(property.type));
            m_values[role] = first;
            if (!property.countType)
                continue;
            if (!(first >= 0 && first <= static_cast<double>(values.bytesLeft())))
                failAtEnd();
            m_lists[role].resize(static_cast<size_t>(first));
            for (double& value : m_lists[role])
                value = values.read(property.type);
        }
    }

private:
    struct Column {
        PlyProperty property;
        Role role;
    };
    std::vector<Column> m_columns;
    std::array<double, Unused + 1> m_values{};
    std::array<std::vector<double>, Unused + 1> m_lists;
};

template <class Values>
class PlyReader {
public:
    PlyReader(const PlyHeader& header, const TextScanner& text, const Progress& progress)
        : m_header(header), m_values(text), m_bodySize(text.rest().size()), m_progress(progress) {}

    ModelSource read() && {
        for (const std::string& file : m_header.textureFiles)
            m_model.materials.push_back({.name = toUtf8(pathFromUtf8(file).stem()),
                                         .textures = {{Channel::BaseColour, TextureReference{file}}}});
        m_model.materials.emplace_back();
        for (const PlyElement& element : m_header.elements) {
            Row row(element);
            if (element.name == "vertex")
                readVertices(element, row);
            else if (element.name == "face")
                readFaces(element, row);
            else if (element.name == "tristrips")
                forEachRow(element, row, [&] { addStrips(row.list(Indices)); });
            else
                forEachRow(element, row, [] {});
        }
        return std::move(m_model);
    }

private:
    template <class Visit>
    void forEachRow(const PlyElement& element, Row& row, const Visit& visit) {
        constexpr size_t rowsPerReport = 1 << 16;
        for (size_t i = 1; i <= element.count; ++i) {
            row.read(m_values);
            visit();
            if (i % rowsPerReport == 0)
                m_progress.report(1 - static_cast<double>(m_values.bytesLeft()) / m_bodySize);
        }
    }

    void readVertices(const PlyElement& element, Row& row) {
        if (!row.has(X) || !row.has(Y) || !row.has(Z) || !m_model.mesh.positions.empty())
            throw Error(translate("Meshes", "must have one list of vertices, with x, y and z"));
        const bool hasNormals = row.hasAll(Nx, Nz, "nx, ny, nz");
        const bool hasUvs = row.hasAll(U, V, "u, v (or s, t)");
        const bool hasColours = row.hasAll(Red, Blue, "red, green, blue");
        const bool hasAlpha = row.has(Alpha);
        const dvec4 full(row.fullValue(Red), row.fullValue(Green), row.fullValue(Blue), row.fullValue(Alpha));
        m_model.mesh.positions.reserve(element.count);
        forEachRow(element, row, [&] {
            m_model.mesh.positions.emplace_back(row[X], row[Y], row[Z]);
            if (hasNormals)
                m_normals.emplace_back(row[Nx], row[Ny], row[Nz]);
            if (hasUvs)
                m_uvs.emplace_back(row[U], row[V]);
            if (hasColours)
                m_model.mesh.colours.emplace_back(dvec4(row[Red], row[Green], row[Blue], hasAlpha ? row[Alpha] : 1) /
                                                  full);
        });
    }

    Corner cornerAt(double index) const {
        const size_t count = m_model.mesh.positions.size();
        if (!(index >= 0 && index < static_cast<double>(count)))
            throw Error(translate("Meshes", "a face refers to vertex %1 in a list of %2").arg(index).arg(count));
        const auto vertex = static_cast<uint32_t>(index);
        return {vertex, m_uvs.empty() ? vec2(0) : m_uvs[vertex], m_normals.empty() ? vec3(0) : m_normals[vertex]};
    }

    void readFaces(const PlyElement& element, Row& row) {
        if (!row.has(Indices) && element.count > 0)
            throw Error(translate("Meshes", "its faces have no list named vertex_indices"));
        m_model.mesh.expectTriangles(element.count);
        const auto textureCount = static_cast<double>(m_header.textureFiles.size());
        std::vector<Corner> corners;
        forEachRow(element, row, [&] {
            const std::vector<double>& indices = row.list(Indices);
            const std::vector<double>& uvs = row.list(Uvs);
            const bool hasCornerUvs = uvs.size() == 2 * indices.size();
            corners.resize(indices.size());
            for (size_t k = 0; k < indices.size(); ++k) {
                corners[k] = cornerAt(indices[k]);
                if (hasCornerUvs)
                    corners[k].uv = {uvs[2 * k], uvs[2 * k + 1]};
            }
            const double texture = row[TextureNumber];
            m_model.mesh.setPart(
                {}, static_cast<uint32_t>(texture >= 0 && texture < textureCount ? texture : textureCount));
            m_model.mesh.addPolygon(corners, hasCornerUvs || !m_uvs.empty());
        });
    }

    /// A negative index starts a new strip.
    void addStrips(const std::vector<double>& indices) {
        size_t length = 0;
        for (size_t i = 0; i < indices.size(); ++i) {
            length = indices[i] < 0 ? 0 : length + 1;
            if (length < 3)
                continue;
            std::array corners{cornerAt(indices[i - 2]), cornerAt(indices[i - 1]), cornerAt(indices[i])};
            if (length % 2 == 0)
                std::swap(corners[0], corners[1]);
            m_model.mesh.addPolygon(corners, !m_uvs.empty());
        }
    }

    const PlyHeader& m_header;
    Values m_values;
    size_t m_bodySize;
    const Progress& m_progress;
    ModelSource m_model;
    std::vector<vec2> m_uvs;
    std::vector<vec3> m_normals;
};

} // namespace

ModelSource readPly(std::string_view content, ModelFiles& files, const Progress& progress) {
    TextScanner text(content);
    const PlyHeader header = readPlyHeader(text);
    if (const std::string names = unknownProperties(header); !names.empty()) {
        files.notices().push_back(translate("Meshes", "%1: these properties are not known, and were left out: %2")
                                      .arg(files.modelName())
                                      .arg(names)
                                      .str());
    }
    if (header.format == PlyFormat::Text)
        return PlyReader<TextValues>(header, text, progress).read();
    if (header.format == PlyFormat::BigEndian)
        return PlyReader<BinaryValues<PlyFormat::BigEndian>>(header, text, progress).read();
    return PlyReader<BinaryValues<PlyFormat::LittleEndian>>(header, text, progress).read();
}

} // namespace spolvero::meshes
