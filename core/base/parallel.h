#pragma once

#include <cstddef>
#include <functional>

namespace spolvero {

/// Runs `work` on all cores over ranges [begin, end) that together cover [0, count). Exceptions reach the caller.
void parallelRanges(size_t count, const std::function<void(size_t begin, size_t end)>& work);

template <class Work>
void parallelFor(size_t count, const Work& work) {
    parallelRanges(count, [&](size_t begin, size_t end) {
        for (size_t i = begin; i < end; ++i)
            work(i);
    });
}

} // namespace spolvero
