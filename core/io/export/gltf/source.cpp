#include "io/export/gltf/source.h"

#include "io/export/gltf/primitive_data.h"

#include <QUrl>
#include <algorithm>
#include <glm/gtc/quaternion.hpp>
#include <set>

namespace spolvero::gltf {
namespace {

Error misfit() {
    return Error(translate("Export", "its meshes differ from the model's"));
}

const Bytes& contentOf(const Model& model) {
    if (!model.sourceFiles.front().content)
        throw Error(translate("Export", "the project holds no copy of it"));
    return *model.sourceFiles.front().content;
}

glm::dmat4 transformOf(const QJsonObject& node) {
    const auto vectorOf = [&](const char* key, dvec4 value) {
        for (int i = 0; i < 4; ++i)
            value[i] = node[key][i].toDouble(value[i]);
        return value;
    };
    const dvec4 rotation = vectorOf("rotation", {0, 0, 0, 1});
    glm::dmat4 matrix = glm::mat4_cast(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
    for (int axis = 0; axis < 3; ++axis)
        matrix[axis] *= vectorOf("scale", dvec4(1))[axis];
    matrix[3] = vectorOf("translation", {0, 0, 0, 1});
    for (int i = 0; i < 16; ++i)
        matrix[i / 4][i % 4] = node["matrix"][i].toDouble(matrix[i / 4][i % 4]);
    return matrix;
}

QString folded(const QString& name) {
    return QString(name).replace('\\', '/').normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

bool Source::existsFor(const Model& model) {
    const std::string extension =
        model.sourceFiles.empty() ? "" : lowerCaseExtension(pathFromUtf8(model.sourceFiles.front().name));
    return extension == ".gltf" || extension == ".glb";
}

Source::Source(const Model& model)
    : m_model(model), m_file(contentOf(model), [this](const QString& uri) {
          const SourceFile* found = fileAt(uri);
          if (!found)
              throw Error(translate("Meshes", "its data file \"%1\" was not found").arg(uri.toStdString()));
          return found->content;
      }) {
    placePrimitives();
    findParts();
}

QJsonObject Source::primitive(const PlacedPrimitive& placed) const {
    return m_file.json()["meshes"][placed.mesh]["primitives"][placed.primitive].toObject();
}

// The reader may have found a file in another letter case or folder than the one written.
const SourceFile* Source::fileAt(const QString& uri) const {
    const std::function<QString(const QString&)> looserKeys[] = {
        [](const QString& name) { return name; }, folded,
        [](const QString& name) { return folded(name).section('/', -1); }};
    for (const auto& keyOf : looserKeys) {
        for (const QString& name : {uri, QUrl::fromPercentEncoding(uri.toUtf8())}) {
            for (const SourceFile& file : m_model.sourceFiles) {
                if (file.content && keyOf(QString::fromStdString(file.name)) == keyOf(name))
                    return &file;
            }
        }
    }
    return nullptr;
}

void Source::placePrimitives() {
    const QJsonObject& json = m_file.json();
    std::vector<std::pair<int, glm::dmat4>> waiting;
    const auto wait = [&](const QJsonArray& nodes, const glm::dmat4& transform) {
        for (qsizetype i = nodes.size(); i-- > 0;)
            waiting.emplace_back(nodes[i].toInt(), transform);
    };
    wait(json["scenes"][json["scene"].toInt()]["nodes"].toArray(), glm::dmat4(1));
    for (std::set<int> seen; !waiting.empty();) {
        auto [index, transform] = waiting.back();
        waiting.pop_back();
        if (!seen.insert(index).second)
            throw misfit();
        const QJsonObject node = m_file.entry("nodes", index);
        transform *= transformOf(node);
        const QJsonArray primitives = m_file.entry("meshes", node["mesh"]).value("primitives").toArray();
        for (int i = 0; i < primitives.size(); ++i) {
            if (const auto count = static_cast<uint32_t>(triangleCountOf(m_file, primitives[i].toObject())))
                m_placed.push_back({index, node["mesh"].toInt(), i, transform, 0, 0, count});
        }
        wait(node["children"].toArray(), transform);
    }
}

// Parts are numbered as the reader first met them, and each holds its primitives in the scene's order. So a primitive
// starts the next part or continues an unfinished one, and only a choice between those needs a look at positions.
void Source::findParts() {
    const Mesh& mesh = m_model.mesh;
    std::map<size_t, uint32_t> unfinished; // the triangles that each has so far
    size_t started = 0;
    if (!mesh.parts.empty())
        unfinished[started] = 0;
    for (PlacedPrimitive& placed : m_placed) {
        std::vector<size_t> candidates;
        for (const auto& [part, filled] : unfinished) {
            if (mesh.parts[part].triangleCount - filled >= placed.triangleCount)
                candidates.push_back(part);
        }
        if (candidates.empty())
            throw misfit();
        placed.part = candidates.front();
        if (candidates.size() > 1) {
            const PrimitiveData data = readPrimitive(m_file, primitive(placed));
            placed.part = std::ranges::min(candidates, {}, [&](size_t part) {
                const size_t first = mesh.parts[part].firstTriangle + unfinished[part];
                double distance = 0;
                for (size_t i = 0; i < std::min<size_t>(placed.triangleCount, data.indices.size() / 3); i = 2 * i + 1) {
                    dvec3 gap(0);
                    for (int k = 0; k < 3; ++k) {
                        const dvec4 position(data.attributes.at("POSITION").point(data.indices[3 * i + k]), 1);
                        gap += dvec3(placed.transform * position) - mesh.origin - dvec3(mesh.corner(first + i, k));
                    }
                    distance += glm::length(gap);
                }
                return distance;
            });
        }
        placed.firstTriangle = mesh.parts[placed.part].firstTriangle + unfinished[placed.part];
        if ((unfinished[placed.part] += placed.triangleCount) == mesh.parts[placed.part].triangleCount)
            unfinished.erase(placed.part);
        if (placed.part == started && started + 1 < mesh.parts.size())
            unfinished[++started] = 0;
    }
    if (!unfinished.empty())
        throw misfit();
}

} // namespace spolvero::gltf
