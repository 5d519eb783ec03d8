#pragma once

#include "base/progress.h"
#include "image/image.h"
#include "image/tiled_image.h"
#include "io/project/container.h"

#include <QJsonArray>

namespace spolvero::project {

/// Reads the bulk data that a manifest names. What is damaged comes back empty and is counted.
/// Data that a document shared when it was saved is shared again.
class DataReader {
public:
    /// Each chunk comes from the first of `sources` that has it whole.
    DataReader(std::vector<ContainerReader*> sources, Progress progress);

    /// Nothing when the reference contradicts itself.
    static std::optional<size_t> sizeOf(const QJsonValue& data);

    template <class Value>
    std::vector<Value> readList(const QJsonValue& data, const std::shared_ptr<const void>& owner) {
        std::vector<Value> values(sizeOf(data).value_or(0) / sizeof(Value));
        if (!read(data, {reinterpret_cast<char*>(values.data()), values.size() * sizeof(Value)}, owner))
            return {};
        return values;
    }
    SharedBytes readBytes(const QJsonValue& data);
    SharedImage readImage(const QJsonValue& data, ivec2 size, SampleType type);
    TiledImage readTiles(const QJsonValue& data);

    /// How many tiles, images, files and lists were lost so far.
    size_t losses() const { return m_losses; }
    HashCache takeHashes() { return std::move(m_hashes); }

private:
    bool read(const QJsonValue& data, std::span<char> to, const std::shared_ptr<const void>& owner);
    bool readChunk(const Hash& hash, std::span<char> to) const;
    void advance(size_t chunkCount);

    std::vector<ContainerReader*> m_sources;
    Progress m_progress;
    size_t m_chunkCount = 0, m_chunksRead = 0, m_losses = 0;
    HashCache m_hashes;
    ByHash<SharedTile> m_tiles;
    std::map<std::vector<Hash>, SharedBytes> m_files;
    std::map<std::tuple<std::vector<Hash>, int, int, SampleType>, SharedImage> m_images;
};

} // namespace spolvero::project
