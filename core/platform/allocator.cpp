#include "platform/allocator.h"

#include <cstdlib>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace spolvero {

void keepFreedMemory() {
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, 32 * megabyte);
    mallopt(M_TOP_PAD, 32 * megabyte);
    mallopt(M_TRIM_THRESHOLD, 256 * megabyte);
#endif
}

} // namespace spolvero
