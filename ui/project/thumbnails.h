#pragma once

#include "io/files.h"

#include <QIcon>

namespace spolvero {

/// The middle of a picture of the viewport, as a small PNG file; empty for a null picture. For any thread.
Bytes encodeThumbnail(const QImage& picture);

/// The thumbnail of a project or a journal, or else the icon for models.
QIcon thumbnailOf(const Path& file);

} // namespace spolvero
