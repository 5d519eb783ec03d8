#pragma once

#include <csetjmp>
#include <functional>

namespace spolvero::images {

/// Runs calls into a C library that reports errors by jumping to `target`; returns whether they finished.
/// A jump runs no destructors, so `calls` must own nothing.
inline bool finishesWithoutJump(std::jmp_buf& target, const std::function<void()>& calls) {
    if (setjmp(target) != 0)
        return false;
    calls();
    return true;
}

} // namespace spolvero::images
