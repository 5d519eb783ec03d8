#include "io/export/gltf/output.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

namespace spolvero::gltf {
namespace {

enum Target : uint16_t { VertexData = 34962, IndexData = 34963 };

size_t aligned(size_t size) {
    return (size + 3) / 4 * 4;
}

/// The extension that holds a compressed copy of a view's data, or an empty name.
QString compressionOf(const QJsonObject& view) {
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (view["extensions"][name].isObject())
            return name;
    }
    return {};
}

void appendWord(Bytes& bytes, size_t value) {
    const quint32 word = qToLittleEndian<quint32>(value);
    bytes.append(reinterpret_cast<const char*>(&word), sizeof(word));
}

} // namespace

Output::Output()
    : m_json{{"asset", QJsonObject{{"version", "2.0"}, {"generator", "Spolvero " SPOLVERO_VERSION}}}, {"scene", 0}} {}

Output::Output(const meshes::GltfFile& file) : m_json(file.json()) {
    for (int view = 0; view < list("bufferViews").size(); ++view) {
        m_viewData.push_back(file.bufferView(view));
        if (const QString compression = compressionOf(at("bufferViews", view)); !compression.isEmpty())
            m_compressedData[view] = file.bytesOf(at("bufferViews", view).value("extensions")[compression].toObject());
    }
}

QJsonArray& Output::list(const QString& name) {
    const auto [entry, isNew] = m_lists.try_emplace(name);
    if (isNew)
        entry->second = m_json.take(name).toArray();
    return entry->second;
}

QJsonObject Output::at(const QString& name, int index) {
    return list(name).at(index).toObject();
}

int Output::put(const QString& name, const QJsonObject& entry, std::optional<int> index) {
    QJsonArray& entries = list(name);
    if (index && *index >= 0 && *index < entries.size()) {
        entries.replace(*index, entry);
        return *index;
    }
    entries.append(entry);
    return static_cast<int>(entries.size() - 1);
}

void Output::useExtension(const QString& name) {
    if (!list("extensionsUsed").contains(name))
        list("extensionsUsed").append(name);
}

int Output::putView(Bytes content, const QJsonObject& view, std::optional<int> index) {
    const int place = put("bufferViews", view, index);
    m_viewData.resize(list("bufferViews").size());
    m_viewData[place] = m_owned.emplace_back(std::move(content));
    return place;
}

int Output::addAttribute(const QString& name, const Elements& elements) {
    QJsonObject view{{"target", VertexData}};
    const size_t size = elements.elementSize();
    Bytes content = size % 4 == 0 ? elements.bytes : Bytes(elements.count() * aligned(size), '\0');
    if (size % 4 != 0) {
        view["byteStride"] = static_cast<int>(aligned(size));
        for (size_t i = 0; i < elements.count(); ++i)
            elements.bytes.copy(&content[i * aligned(size)], size, i * size);
    }
    QJsonObject accessor{{"bufferView", putView(std::move(content), view)},
                         {"type", QString::fromStdString(elements.type)},
                         {"componentType", elements.componentType},
                         {"count", static_cast<qint64>(elements.count())}};
    if (elements.normalised)
        accessor["normalized"] = true;
    if (name == "POSITION" && elements.components() == 3) {
        Box<dvec3> bounds;
        for (size_t i = 0; i < elements.count(); ++i)
            bounds.add(dvec3(elements.stored(i, 0), elements.stored(i, 1), elements.stored(i, 2)));
        accessor["min"] = QJsonArray{bounds.low.x, bounds.low.y, bounds.low.z};
        accessor["max"] = QJsonArray{bounds.high.x, bounds.high.y, bounds.high.z};
    }
    return put("accessors", accessor);
}

int Output::addIndices(const SplitVertices& vertices) {
    // The highest number of each type is reserved.
    const int type = vertices.corners.size() < 0xffff ? Uint16 : Uint32;
    Bytes content = visitComponentType(type, [&]<class Index>(Index) {
        const std::vector<Index> indices(vertices.indices.begin(), vertices.indices.end());
        return Bytes(reinterpret_cast<const char*>(indices.data()), indices.size() * sizeof(Index));
    });
    return put("accessors", {{"bufferView", putView(std::move(content), {{"target", IndexData}})},
                             {"type", "SCALAR"},
                             {"componentType", type},
                             {"count", static_cast<qint64>(vertices.indices.size())}});
}

Bytes Output::layOutBuffer(const QString& uri) {
    size_t total = 0;
    for (const std::string_view data : m_viewData)
        total += aligned(data.size());
    Bytes buffer;
    buffer.reserve(total);
    const auto place = [&](QJsonObject range, std::string_view data) {
        range["buffer"] = 0;
        range["byteOffset"] = static_cast<qint64>(buffer.size());
        range["byteLength"] = static_cast<qint64>(data.size());
        buffer += data;
        buffer.resize(aligned(buffer.size()));
        return range;
    };
    for (int i = 0; i < std::ssize(m_viewData); ++i) {
        QJsonObject view = place(at("bufferViews", i), m_viewData[i]);
        if (const QString compression = compressionOf(view); !compression.isEmpty())
            setIn(view, {"extensions", compression},
                  place(view.value("extensions")[compression].toObject(), m_compressedData.at(i)));
        put("bufferViews", view, i);
    }
    QJsonObject only{{"byteLength", static_cast<qint64>(buffer.size())}};
    if (!uri.isEmpty())
        only["uri"] = uri;
    list("buffers") = QJsonArray{QJsonValue(only)};
    return buffer;
}

QJsonObject Output::json() const {
    QJsonObject whole = m_json;
    for (const auto& [name, entries] : m_lists) {
        if (!entries.empty())
            whole[name] = entries;
    }
    return whole;
}

Bytes Output::glb() {
    constexpr size_t headersSize = 12 + 8 + 8;
    const Bytes buffer = layOutBuffer({});
    Bytes text = QJsonDocument(json()).toJson(QJsonDocument::Compact).toStdString();
    text.resize(aligned(text.size()), ' ');
    const size_t size = headersSize + text.size() + buffer.size();
    if (size > std::numeric_limits<quint32>::max())
        throw Error(translate("Export", "would pass the 4 GB that a GLB file can hold; export a .gltf file"));
    Bytes file = "glTF";
    file.reserve(size);
    appendWord(file, 2);
    appendWord(file, size);
    appendWord(file, text.size());
    file.append("JSON").append(text);
    appendWord(file, buffer.size());
    file.append("BIN\0", 4).append(buffer);
    return file;
}

std::pair<Bytes, Bytes> Output::gltf(const Path& bufferFile) {
    Bytes buffer = layOutBuffer(uriOf(bufferFile));
    return {QJsonDocument(json()).toJson().toStdString(), std::move(buffer)};
}

QString uriOf(const Path& file) {
    return QUrl::toPercentEncoding(QString::fromStdString(toUtf8(file.filename())));
}

void setIn(QJsonObject& object, const QStringList& path, const QJsonValue& value) {
    if (path.size() == 1) {
        object.insert(path.front(), value);
        return;
    }
    QJsonObject inner = object.value(path.front()).toObject();
    setIn(inner, path.mid(1), value);
    object.insert(path.front(), inner.isEmpty() ? QJsonValue(QJsonValue::Undefined) : inner);
}

} // namespace spolvero::gltf
