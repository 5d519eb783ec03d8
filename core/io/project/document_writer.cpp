#include "io/project/document_writer.h"

#include "io/project/fields.h"

#include <QJsonArray>
#include <algorithm>

namespace spolvero::project {
namespace {

using Owner = std::shared_ptr<const void>;

class Writer {
public:
    Writer(Path folder, const HashCache& known) : m_folder(std::move(folder)), m_known(known) {
        m_result.hashes.reserve(known.size());
    }

    EncodedDocument encode(const Document& document) && {
        m_result.json = writeFields(document);
        return std::move(m_result);
    }

private:
    /// Without an owner, the bytes are hashed every time.
    std::vector<Hash> addChunks(std::string_view bytes, size_t recordSize, const Owner& owner) {
        const auto known = owner ? m_known.find(bytes.data()) : m_known.end();
        std::vector<Hash> hashes;
        for (size_t start = 0; start < bytes.size(); start += chunkSize) {
            const std::string_view chunk = bytes.substr(start, chunkSize);
            hashes.push_back(known == m_known.end() ? hashOf(chunk) : known->second.hashes.at(hashes.size()));
            m_result.chunks.emplace_back(hashes.back(), Chunk{chunk, recordSize});
        }
        if (owner)
            m_result.hashes.try_emplace(bytes.data(), KnownBytes{owner, hashes});
        return hashes;
    }

    QJsonObject writeData(std::string_view bytes, size_t recordSize, const Owner& owner) {
        QJsonArray names;
        for (const Hash& hash : addChunks(bytes, recordSize, owner))
            names.append(QString(QByteArray(hash.data(), hash.size()).toHex()));
        return {{"bytes", static_cast<qint64>(bytes.size())}, {"chunks", names}};
    }

    template <class Value>
    QJsonObject writeFields(const Value& value) {
        QJsonObject object;
        forEachField(value, [&](const char* name, const auto& member) { object.insert(name, write(member)); });
        return object;
    }

    template <class Value>
    QJsonValue write(const Value& value) {
        if constexpr (std::is_same_v<Value, bool>) {
            return value;
        } else if constexpr (std::is_arithmetic_v<Value>) {
            return static_cast<double>(value);
        } else if constexpr (std::is_enum_v<Value>) {
            return namesOf<Value>.at(static_cast<size_t>(value));
        } else if constexpr (Vector<Value>) {
            QJsonArray array;
            for (int i = 0; i < Value::length(); ++i)
                array.append(write(value[i]));
            return array;
        } else {
            return writeFields(value);
        }
    }

    template <class Value>
    QJsonValue write(const std::vector<Value>& values) {
        if constexpr (BulkElement<Value>) {
            return writeData(bytesOf(std::span(values)), sizeof(Value), m_owner);
        } else {
            QJsonArray array;
            for (const Value& value : values)
                array.append(write(value));
            return array;
        }
    }

    template <class Key, class Value>
    QJsonValue write(const std::map<Key, Value>& map) {
        QJsonArray array;
        for (const auto& [key, value] : map)
            array.append(QJsonObject{{"key", write(key)}, {"value", write(value)}});
        return array;
    }

    template <class Value>
    QJsonValue write(const std::optional<Value>& value) {
        return value ? write(*value) : QJsonValue();
    }

    template <class Value>
    QJsonValue write(const std::shared_ptr<const Value>& value) {
        const Owner outer = std::exchange(m_owner, value);
        QJsonValue json = value ? write(*value) : QJsonValue();
        m_owner = outer;
        return json;
    }

    QJsonValue write(const std::string& text) { return QString::fromStdString(text); }
    QJsonValue write(LensModel model) { return write(std::string(lensModelName(model))); }
    QJsonValue write(const SharedLens& lens) { return lens ? write(lens->description()) : QJsonValue(); }
    QJsonValue write(const SharedBytes& bytes) { return bytes ? writeData(*bytes, 1, bytes) : QJsonValue(); }

    QJsonValue write(const Image& image) {
        return QJsonObject{{"size", write(image.size())},
                           {"type", write(image.type())},
                           {"pixels", writeData({image.row<char>(0), image.byteCount()}, image.pixelBytes(), m_owner)}};
    }

    QJsonValue write(const TiledImage& image) {
        std::vector<TileEntry>& table = m_result.tileTables.emplace_back();
        const size_t firstTile = m_result.chunks.size();
        image.forEachTile([&](ivec2 at, const SharedTile& tile) {
            table.push_back(
                {at.x, at.y, addChunks(bytesOf<uint16_t>(tile->samples), 4 * sizeof(uint16_t), tile).front()});
        });
        QJsonObject json{{"tiles", writeData(bytesOf<TileEntry>(table), 1, nullptr)}};
        // The table goes before its tiles, so that a file cut off among them keeps the first ones.
        std::rotate(m_result.chunks.begin() + firstTile, m_result.chunks.begin() + firstTile + table.size(),
                    m_result.chunks.end());
        return json;
    }

    QJsonValue write(const PhotoFile& file) {
        QJsonObject object = writeFields(file);
        const auto addRelative = [&](const char* name, const std::string& path) {
            if (!m_folder.empty() && !path.empty())
                object[name] = write(toUtf8(pathFromUtf8(path).lexically_relative(m_folder)));
        };
        addRelative("relativePath", file.path);
        addRelative("relativeMaskPath", file.maskPath);
        return object;
    }

    Path m_folder;
    const HashCache& m_known;
    Owner m_owner; // of the immutable value being written, if there is one
    EncodedDocument m_result;
};

} // namespace

EncodedDocument encodeDocument(const Document& document, const Path& folder, const HashCache& known) {
    return Writer(folder, known).encode(document);
}

} // namespace spolvero::project
