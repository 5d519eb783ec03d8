#pragma once

#include "io/export/gltf/elements.h"
#include "io/meshes/gltf_file.h"

#include <deque>

namespace spolvero::gltf {

/// A glTF file being made. No entry ever changes its number, so that extensions which we do not know stay right.
class Output {
public:
    Output();
    /// Starts as a copy of a file, which must outlive it.
    explicit Output(const meshes::GltfFile& file);

    /// A top-level list.
    QJsonArray& list(const QString& name);
    QJsonObject at(const QString& list, int index);
    /// Replaces an entry or, given no index, adds one. Returns its index.
    int put(const QString& list, const QJsonObject& entry, std::optional<int> index = {});
    void useExtension(const QString& name);

    int putView(Bytes content, const QJsonObject& view = {}, std::optional<int> index = {});
    /// Returns the accessor's index. A name of "POSITION" gets the bounds that glTF demands.
    int addAttribute(const QString& name, const Elements& elements);
    int addIndices(const SplitVertices& vertices);

    /// Throws Error when the file would pass the format's limit.
    Bytes glb();
    /// The JSON and the buffer.
    std::pair<Bytes, Bytes> gltf(const Path& bufferFile);

private:
    /// Gathers the views' data, and gives them their places in it.
    Bytes layOutBuffer(const QString& uri);
    QJsonObject json() const;

    QJsonObject m_json;
    std::map<QString, QJsonArray> m_lists; // taken out of m_json, so that changing one copies nothing
    std::vector<std::string_view> m_viewData;
    std::map<int, std::string_view> m_compressedData; // by view
    std::deque<Bytes> m_owned;
};

/// How a glTF file names another beside it.
QString uriOf(const Path& file);

/// Sets, or with an undefined value removes, something within nested objects.
void setIn(QJsonObject& object, const QStringList& path, const QJsonValue& value);

} // namespace spolvero::gltf
