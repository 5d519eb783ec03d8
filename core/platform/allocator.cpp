#include "platform/allocator.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <algorithm>
#include <array>
#include <atomic>
#include <malloc.h>
#include <sys/mman.h>
#include <thread>
#include <unistd.h>
#endif

namespace spolvero {
namespace {

constexpr int megabyte = 1 << 20;
constexpr int heapStep = 32 * megabyte;

#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
uintptr_t endOfHeap() {
    return reinterpret_cast<uintptr_t>(sbrk(0)) / megabyte * megabyte;
}

/// It changes no byte, so it is safe whoever holds the memory by then. In steps, since each blocks the heap's growth.
void touchInBackground(uintptr_t first, uintptr_t end) {
    if (first >= end)
        return;
    std::thread([=] {
        for (uintptr_t at = first; at < end; at += megabyte)
            madvise(reinterpret_cast<void*>(at), megabyte, MADV_POPULATE_WRITE);
    }).detach();
}
#endif

} // namespace

void keepFreedMemory() {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TOP_PAD, heapStep);
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
#endif
}

void prepareFreshMemory() {
#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
    static std::atomic<uintptr_t> lastEnd = UINTPTR_MAX;
    const uintptr_t end = endOfHeap();
    touchInBackground(std::max(lastEnd.exchange(end), end - heapStep), end);
#endif
}

void prepareMemoryForBaking() {
#if defined(__GLIBC__) && defined(MADV_POPULATE_WRITE)
    const uintptr_t first = endOfHeap();
    // Freed blocks stay in the heap, up to its trim threshold. Volatile, or the compiler drops the calls.
    std::array<void* volatile, 11> blocks{};
    for (void* volatile& block : blocks)
        block = std::malloc(heapStep / 2);
    for (void* block : blocks)
        std::free(block);
    touchInBackground(first, endOfHeap());
#endif
}

} // namespace spolvero
