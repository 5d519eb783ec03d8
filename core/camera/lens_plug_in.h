#pragma once

#include "camera/lens_description.h"

namespace spolvero {

/// Loads a plug-in, which runs its code, so call this only for a file that the user has chosen. From then on
/// `makeLens` builds usable lenses from descriptions that name it. Throws Error.
LensDescription choosePlugIn(const std::string& path);

} // namespace spolvero
