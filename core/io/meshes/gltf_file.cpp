#include "io/meshes/gltf_file.h"

#include <QJsonDocument>
#include <QUrl>
#include <QtEndian>

namespace spolvero::meshes {
namespace {

std::string_view takeChunk(std::string_view& rest) {
    constexpr size_t headerSize = 8;
    if (rest.size() < headerSize || qFromLittleEndian<quint32>(rest.data()) > rest.size() - headerSize)
        throw Error(translate("Meshes", "is cut off"));
    const std::string_view chunk = rest.substr(headerSize, qFromLittleEndian<quint32>(rest.data()));
    rest.remove_prefix(headerSize + chunk.size());
    return chunk;
}

QJsonObject parse(std::string_view text) {
    QJsonParseError error;
    const std::string_view unpadded = text.substr(0, text.find('\0'));
    const QJsonDocument document =
        QJsonDocument::fromJson(QByteArray::fromRawData(unpadded.data(), unpadded.size()), &error);
    if (!document.isObject())
        throw Error(translate("Meshes", "is not valid JSON at byte %1: %2")
                        .arg(error.offset)
                        .arg(error.errorString().toStdString()));
    if (!document["asset"]["version"].toString().startsWith('2'))
        throw Error(translate("Meshes", "is not glTF version 2"));
    return document.object();
}

} // namespace

GltfFile::GltfFile(std::string_view content, ModelFiles& files)
    : GltfFile(content, [&](const QString& uri) {
          const std::string name = fileNameOf(uri, files);
          const std::optional<Path> path = files.find(name);
          if (!path)
              throw Error(translate("Meshes", "its data file \"%1\" was not found").arg(name));
          return files.read(*path);
      }) {}

GltfFile::GltfFile(std::string_view content, const ReadFile& read) {
    constexpr size_t binaryHeaderSize = 12;
    std::string_view chunks =
        content.starts_with("glTF") ? content.substr(std::min(binaryHeaderSize, content.size())) : "";
    m_json = parse(content.starts_with("glTF") ? takeChunk(chunks) : content);
    const QJsonArray buffers = m_json.value("buffers").toArray();
    for (const QJsonValue buffer : buffers) {
        if (!buffer["uri"].isString()) {
            m_buffers.push_back(m_buffers.empty() ? takeChunk(chunks) : "");
            continue;
        }
        const SharedBytes data = dataOf(buffer["uri"].toString());
        m_buffers.emplace_back(*m_ownedBuffers.emplace_back(data ? data : read(buffer["uri"].toString())));
    }
}

QJsonObject GltfFile::entry(const char* list, const QJsonValue& index) const {
    return m_json[list][index.toInt(-1)].toObject();
}

std::string_view GltfFile::bufferView(const QJsonValue& index) const {
    return bytesOf(entry("bufferViews", index));
}

std::string_view GltfFile::bytesOf(const QJsonObject& view) const {
    const size_t buffer = view["buffer"].toInteger(-1);
    const size_t offset = view["byteOffset"].toInteger();
    const size_t size = view["byteLength"].toInteger();
    if (buffer >= m_buffers.size() || offset > m_buffers[buffer].size() || size > m_buffers[buffer].size() - offset)
        throw Error(translate("Meshes", "a buffer view lies outside its data, which may be cut off"));
    return m_buffers[buffer].substr(offset, size);
}

SharedBytes GltfFile::dataOf(const QString& uri) {
    if (!uri.startsWith("data:"))
        return nullptr;
    return std::make_shared<const Bytes>(
        QByteArray::fromBase64(QStringView(uri).mid(uri.indexOf(',') + 1).toLatin1()).toStdString());
}

std::string GltfFile::fileNameOf(const QString& uri, ModelFiles& files) {
    return (files.find(uri.toStdString()) ? uri : QUrl::fromPercentEncoding(uri.toUtf8())).toStdString();
}

} // namespace spolvero::meshes
