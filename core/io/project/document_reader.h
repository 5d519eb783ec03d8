#pragma once

#include "document/document.h"
#include "io/project/data_reader.h"

namespace spolvero::project {

/// Gives what is readable, and adds a sentence to `damage` for each thing that is not whole. Linked photos are looked
/// for relative to `folder` first. Throws Error when no usable document is left.
Document decodeDocument(const QJsonValue& json, DataReader& data, const Path& folder, Notices& damage);

} // namespace spolvero::project
