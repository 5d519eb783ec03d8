#include "io/project/chunk.h"

#include <xxhash.h>
#include <zstd.h>

namespace spolvero::project {
namespace {

constexpr int compressionLevel = 1;

/// Gathers byte k of every record into plane k, each as its difference from the one before. A painted tile then
/// compresses several times better.
Bytes toPlanes(const Chunk& chunk) {
    const size_t size = chunk.bytes.size(), recordSize = chunk.recordSize;
    const char* from = chunk.bytes.data();
    Bytes planes(size, '\0');
    char* to = planes.data();
    for (size_t plane = 0; plane < recordSize; ++plane) {
        char previous = 0;
        for (size_t i = plane; i < size; i += recordSize) {
            const char value = from[i];
            *to++ = static_cast<char>(value - previous);
            previous = value;
        }
    }
    return planes;
}

void fromPlanes(const char* planes, size_t recordSize, std::span<char> to) {
    for (size_t plane = 0; plane < recordSize; ++plane) {
        char value = 0;
        for (size_t i = plane; i < to.size(); i += recordSize)
            to[i] = value = static_cast<char>(value + *planes++);
    }
}

bool decompress(std::string_view packed, std::span<char> to) {
    thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    return ZSTD_decompressDCtx(context.get(), to.data(), to.size(), packed.data(), packed.size()) == to.size();
}

} // namespace

Hash hashOf(std::string_view bytes) {
    XXH128_canonical_t hash;
    XXH128_canonicalFromHash(&hash, XXH3_128bits(bytes.data(), bytes.size()));
    return std::bit_cast<Hash>(hash);
}

Bytes pack(const Chunk& chunk) {
    if (chunk.recordSize > 1)
        return pack({toPlanes(chunk)});
    thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compressionLevel);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    Bytes packed(ZSTD_compressBound(chunk.bytes.size()), '\0');
    const size_t size =
        ZSTD_compress2(context.get(), packed.data(), packed.size(), chunk.bytes.data(), chunk.bytes.size());
    if (ZSTD_isError(size))
        throw std::bad_alloc();
    packed.resize(size);
    return packed;
}

bool unpack(std::string_view packed, size_t recordSize, std::span<char> to) {
    if (recordSize <= 1)
        return decompress(packed, to);
    Bytes planes(to.size(), '\0');
    if (recordSize > to.size() || !decompress(packed, planes))
        return false;
    fromPlanes(planes.data(), recordSize, to);
    return true;
}

std::optional<Bytes> unpack(std::string_view packed) {
    constexpr size_t largest = 1 << 30;
    const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > largest)
        return std::nullopt;
    Bytes bytes(size, '\0');
    return decompress(packed, bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

} // namespace spolvero::project
