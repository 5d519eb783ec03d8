#include "io/project/data_reader.h"

#include "base/parallel.h"
#include "document/document.h"
#include "io/image_file.h"

#include <algorithm>
#include <atomic>

namespace spolvero::project {
namespace {

std::vector<Hash> hashesOf(const QJsonValue& data) {
    std::vector<Hash> hashes;
    const QJsonArray names = data["chunks"].toArray();
    for (const QJsonValue name : names)
        QByteArray::fromHex(name.toString().toLatin1()).toStdString().copy(hashes.emplace_back().data(), sizeof(Hash));
    return hashes;
}

} // namespace

DataReader::DataReader(std::vector<ContainerReader*> sources, Progress progress)
    : m_sources(std::move(sources)), m_progress(std::move(progress)) {
    for (ContainerReader* source : m_sources) {
        source->listChunks();
        m_chunkCount += source->chunks().size();
    }
}

std::optional<size_t> DataReader::sizeOf(const QJsonValue& data) {
    const qint64 size = data["bytes"].toInteger(-1);
    const bool fits =
        size >= 0 && (size + chunkSize - 1) / chunkSize == static_cast<size_t>(data["chunks"].toArray().size());
    return fits ? std::optional<size_t>(size) : std::nullopt;
}

SharedBytes DataReader::readBytes(const QJsonValue& data) {
    SharedBytes& shared = m_files[hashesOf(data)];
    if (!shared) {
        const auto bytes = std::make_shared<Bytes>(sizeOf(data).value_or(0), '\0');
        shared = read(data, *bytes, bytes) ? bytes : nullptr;
    }
    return shared;
}

SharedImage DataReader::readImage(const QJsonValue& data, ivec2 size, SampleType type) {
    SharedImage& shared = m_images[{hashesOf(data), size.x, size.y, type}];
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largestImageSide ||
        sizeOf(data) != size_t{4} * bytesPerSample(type) * size.x * size.y) {
        ++m_losses;
    } else if (!shared) {
        const auto image = std::make_shared<Image>(size, type);
        shared = read(data, {image->row<char>(0), image->byteCount()}, image) ? image : nullptr;
    }
    return shared;
}

TiledImage DataReader::readTiles(const QJsonValue& data) {
    const std::vector<TileEntry> table = readList<TileEntry>(data, nullptr);
    std::vector<ByHash<SharedTile>::value_type*> unread;
    for (const TileEntry& entry : table) {
        if (const auto [place, isNew] = m_tiles.try_emplace(entry.hash); isNew)
            unread.push_back(&*place);
    }
    parallelFor(unread.size(), [&](size_t i) {
        const auto tile = std::make_shared<Tile>();
        if (readChunk(unread[i]->first, {reinterpret_cast<char*>(tile->samples.data()), sizeof(Tile)}))
            unread[i]->second = tile;
    });
    advance(unread.size());

    TiledImage image;
    for (const auto& [x, y, hash] : table) {
        const SharedTile& tile = m_tiles[hash];
        if (!tile || std::min(x, y) < 0 || std::max(x, y) >= largestTextureSide / tileSide) {
            ++m_losses;
            continue;
        }
        image.setTile({x, y}, tile);
        m_hashes.try_emplace(tile->samples.data(), KnownBytes{tile, {hash}});
    }
    return image;
}

bool DataReader::read(const QJsonValue& data, std::span<char> to, const std::shared_ptr<const void>& owner) {
    const std::vector<Hash> hashes = hashesOf(data);
    std::atomic<bool> whole = sizeOf(data) == to.size();
    parallelFor(hashes.size(), [&](size_t i) {
        if (whole && !readChunk(hashes[i], to.subspan(i * chunkSize, std::min(chunkSize, to.size() - i * chunkSize))))
            whole = false;
    });
    advance(hashes.size());
    m_losses += !whole;
    if (whole && owner)
        m_hashes.try_emplace(to.data(), KnownBytes{owner, hashes});
    return whole;
}

bool DataReader::readChunk(const Hash& hash, std::span<char> to) const {
    return std::ranges::any_of(m_sources, [&](ContainerReader* source) { return source->read(hash, to); });
}

void DataReader::advance(size_t chunkCount) {
    m_chunksRead += chunkCount;
    m_progress.report(std::min(1.0, static_cast<double>(m_chunksRead) / (m_chunkCount + 1)));
}

} // namespace spolvero::project
