#include "base/parallel.h"

#include <tbb/parallel_for.h>

namespace spolvero {

void parallelRanges(size_t count, const std::function<void(size_t, size_t)>& work) {
    tbb::parallel_for(tbb::blocked_range<size_t>(0, count),
                      [&](const tbb::blocked_range<size_t>& range) { work(range.begin(), range.end()); });
}

} // namespace spolvero
