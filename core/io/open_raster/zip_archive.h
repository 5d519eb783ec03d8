#pragma once

#include "base/bytes.h"

#include <vector>

struct zip;

namespace spolvero::open_raster {

using ZipEntries = std::vector<std::pair<std::string, Bytes>>;

/// In their order and not compressed, since they are images. Throws Error.
Bytes zipped(const ZipEntries& entries);

/// `content` must outlive it. Its errors give only the cause.
class ZipReader {
public:
    explicit ZipReader(std::string_view content);

    Bytes read(const std::string& name, size_t mostBytes) const;

private:
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

} // namespace spolvero::open_raster
