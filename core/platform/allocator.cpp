#include "platform/allocator.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <algorithm>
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
    const uintptr_t end = reinterpret_cast<uintptr_t>(sbrk(0)) / megabyte * megabyte;
    const uintptr_t first = std::max(lastEnd.exchange(end), end - heapStep);
    if (first >= end)
        return;
    // It changes no byte, so it is safe whoever holds the memory by then. In steps, since each blocks the heap's
    // growth.
    std::thread([=] {
        for (uintptr_t at = first; at < end; at += megabyte)
            madvise(reinterpret_cast<void*>(at), megabyte, MADV_POPULATE_WRITE);
    }).detach();
#endif
}

} // namespace spolvero
