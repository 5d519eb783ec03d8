#pragma once

#include "document/document.h"
#include "io/files.h"
#include "io/project/chunk.h"

#include <QJsonObject>
#include <deque>

namespace spolvero::project {

/// A document as JSON and the chunks that it names. The chunks point into the document, which must outlive this.
struct EncodedDocument {
    QJsonObject json;
    std::vector<std::pair<Hash, Chunk>> chunks;
    HashCache hashes; ///< For next time.
    std::deque<std::vector<TileEntry>> tileTables;
};

/// Photos' paths are stored relative to `folder` too. Only memory that `known` lacks is read.
EncodedDocument encodeDocument(const Document& document, const Path& folder, const HashCache& known);

} // namespace spolvero::project
