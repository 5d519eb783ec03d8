#pragma once

#include "base/error.h"
#include "base/progress.h"

namespace spolvero {

/// Shows a step's share done and time left on standard error, when that is a terminal.
Progress terminalProgress(std::string step);

void printNotices(const Notices& notices);

} // namespace spolvero
