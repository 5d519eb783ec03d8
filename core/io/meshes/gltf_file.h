#pragma once

#include "io/meshes/model_files.h"

#include <QJsonArray>
#include <QJsonObject>
#include <functional>

namespace spolvero::meshes {

/// The JSON and the buffers of a glTF or GLB file. `content` must outlive it.
class GltfFile {
public:
    /// Throws Error.
    GltfFile(std::string_view content, ModelFiles& files);
    /// Gives the content of a file by its URI, or throws Error.
    using ReadFile = std::function<SharedBytes(const QString& uri)>;
    GltfFile(std::string_view content, const ReadFile& read);

    const QJsonObject& json() const { return m_json; }
    /// An entry of a top-level list; empty when there is none.
    QJsonObject entry(const char* list, const QJsonValue& index) const;
    const std::vector<std::string_view>& buffers() const { return m_buffers; }
    /// Throws Error.
    std::string_view bufferView(const QJsonValue& index) const;
    /// What a buffer's number, an offset and a length name. Throws Error.
    std::string_view bytesOf(const QJsonObject& view) const;

    /// Null for a URI that names a file.
    static SharedBytes dataOf(const QString& uri);
    /// Some programs leave their file names unescaped.
    static std::string fileNameOf(const QString& uri, ModelFiles& files);

private:
    QJsonObject m_json;
    std::vector<std::string_view> m_buffers;
    std::vector<SharedBytes> m_ownedBuffers;
};

} // namespace spolvero::meshes
