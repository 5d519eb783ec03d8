#pragma once

#include <functional>

namespace spolvero {

/// Runs `work` in a copy of this process, and says whether it crashed there or used more processor time than allowed.
/// The copy has only the calling thread, so `work` must need no lock but the allocator's.
bool crashesInTrial(const std::function<void()>& work, size_t allowedSeconds);

} // namespace spolvero
