#pragma once

#include "io/files.h"
#include "paint/brush_tip.h"

namespace spolvero {

/// A brush's tip from any image file. Throws Error, naming `fileName`.
SharedTip decodeTip(std::string_view content, const std::string& fileName, std::string name);
/// Named after the file.
SharedTip readTip(const Path& path);
/// A PNG file that decodes to the same tip.
Bytes encodeTip(const BrushTip& tip);

} // namespace spolvero
