#pragma once

#include "base/bytes.h"

#include <array>
#include <bit>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

namespace spolvero::project {

static_assert(std::endian::native == std::endian::little, "Pixels and mesh arrays are stored as they lie in memory");

/// All bulk data is cut into chunks of this size. It is a multiple of every record's size.
constexpr size_t chunkSize = 3 << 20;

/// A chunk's name: the XXH3 128-bit hash of its bytes, big-endian.
struct Hash : std::array<char, 16> {
    std::string_view bytes() const { return {data(), size()}; }
    struct Hasher {
        size_t operator()(const Hash& hash) const { return std::bit_cast<std::array<uint64_t, 2>>(hash)[0]; }
    };
};

Hash hashOf(std::string_view bytes);

/// Bytes that are still in the document's own memory.
struct Chunk {
    std::string_view bytes;
    size_t recordSize = 1; ///< Of one pixel or vertex, whose like bytes are compressed together.
};

template <class Value>
using ByHash = std::unordered_map<Hash, Value, Hash::Hasher>;

Bytes pack(const Chunk& chunk);
/// False unless the bytes are whole and exactly fill `to`.
bool unpack(std::string_view packed, size_t recordSize, std::span<char> to);
/// For bytes of unknown length that were packed with a record size of 1.
std::optional<Bytes> unpack(std::string_view packed);

template <class Value>
std::string_view bytesOf(std::span<const Value> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

/// The hashes of memory that never changes, by its address. Holding each owner keeps the address from being reused.
struct KnownBytes {
    std::shared_ptr<const void> owner;
    std::vector<Hash> hashes;
};
using HashCache = std::unordered_map<const void*, KnownBytes>;

/// A row of the table that lists an image's tiles.
struct TileEntry {
    int32_t x, y;
    Hash hash;
};

} // namespace spolvero::project
