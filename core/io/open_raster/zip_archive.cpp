#include "io/open_raster/zip_archive.h"

#include "base/error.h"

#include <tuple>
#include <zip.h>

namespace spolvero::open_raster {
namespace {

using SourceHandle = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

SourceHandle sourceOf(std::string_view content) {
    SourceHandle source(zip_source_buffer_create(content.data(), content.size(), 0, nullptr), zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

/// The archive gets a reference of its own to the source. Null on failure.
zip_t* openArchive(const SourceHandle& source, int flags) {
    zip_t* archive = zip_open_from_source(source.get(), flags, nullptr);
    if (archive)
        zip_source_keep(source.get());
    return archive;
}

} // namespace

Bytes zipped(const ZipEntries& entries) {
    const auto check = [](bool succeeded) {
        if (!succeeded)
            throw Error(translate("OpenRaster", "cannot be packed as a ZIP archive"));
    };
    const SourceHandle memory = sourceOf({});
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive(openArchive(memory, ZIP_TRUNCATE), zip_discard);
    check(archive != nullptr);
    for (const auto& [name, content] : entries) {
        const SourceHandle source = sourceOf(content);
        const zip_int64_t index = zip_file_add(archive.get(), name.c_str(), source.get(), ZIP_FL_ENC_UTF_8);
        check(index >= 0);
        zip_source_keep(source.get());
        check(zip_set_file_compression(archive.get(), index, ZIP_CM_STORE, 0) == 0);
    }
    check(zip_close(archive.get()) == 0);
    std::ignore = archive.release();

    zip_stat_t status;
    check(zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    Bytes file(status.size, '\0');
    check(zip_source_read(memory.get(), file.data(), file.size()) == std::ssize(file));
    return file;
}

ZipReader::ZipReader(std::string_view content) : m_archive(openArchive(sourceOf(content), ZIP_RDONLY), zip_discard) {
    if (!m_archive)
        throw Error(translate("OpenRaster", "is not a ZIP archive, as an OpenRaster file is, or is cut off"));
}

Bytes ZipReader::read(const std::string& name, size_t mostBytes) const {
    zip_stat_t status;
    if (zip_stat(m_archive.get(), name.c_str(), 0, &status) != 0)
        throw Error(translate("OpenRaster", "does not hold \"%1\"").arg(name));
    if (status.size > mostBytes)
        throw Error(translate("OpenRaster", "holds \"%1\", which is larger than %2 MB").arg(name).arg(mostBytes >> 20));
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(m_archive.get(), status.index, 0),
                                                                 zip_fclose);
    // In pieces, so that a false size takes no memory, and on to the end, where the checksum is tested.
    Bytes content, piece(1 << 20, '\0');
    zip_int64_t count = -1;
    while (file && content.size() <= status.size && (count = zip_fread(file.get(), piece.data(), piece.size())) > 0)
        content.append(piece, 0, count);
    if (count != 0)
        throw Error(translate("OpenRaster", "holds \"%1\", which is damaged").arg(name));
    return content;
}

} // namespace spolvero::open_raster
