#pragma once

#include "io/export/preset.h"
#include "io/image_file.h"
#include "io/meshes/obj_writer.h"
#include "io/model_file.h"
#include "io/open_raster.h"
#include "io/open_raster/zip_archive.h"
#include "io/project/chunk.h"
#include "io/project/database.h"
#include "io/project/soundness.h"
#include "io/project_file.h"
#include "io/stroke_file.h"

#include <algorithm>
#include <fstream>

namespace spolvero::test {

/// Its one image is "a.png".
inline Bytes openRasterWith(std::string_view stack, const Path& folder) {
    return open_raster::zipped({{"stack.xml", Bytes(stack)}, {"a.png", readFile(folder / "paper.png")}});
}

/// Gives `content` to the reader for a kind of file, named by its extension. ".json" is the manifest of the project
/// "valid.spolvero" in `folder`, and ".mtl" the library of its "quad.obj". Returns whether the content was accepted;
/// throws, or crashes, only where a reader is at fault.
inline bool feedReader(const std::string& kind, std::string_view content, const Path& folder) {
    const Path path = folder / ("quad" + kind);
    std::ofstream(path, std::ios::binary) << content;
    try {
        if (kind == ".json") {
            const Path copy = folder / "changed.spolvero";
            std::filesystem::copy_file(folder / "valid.spolvero", copy,
                                       std::filesystem::copy_options::overwrite_existing);
            project::Database database(copy);
            database.execute("PRAGMA synchronous = OFF");
            project::Statement(database, "UPDATE manifest SET data = ?").with(project::pack({content})).step();
            encodeObj(ProjectFile().open(copy), "x.mtl");
        } else if (kind == ".strokes") {
            parseStrokeFile(content, "strokes");
        } else if (kind == ".brush") {
            parseBrushPreset(content, "brush");
        } else if (kind == ".preset") {
            parsePreset(content);
        } else if (kind == ".ora" || kind == ".stack") {
            Notices notices;
            decodeOpenRaster(kind == ".ora" ? Bytes(content) : openRasterWith(content, folder), {}, ivec2(16), notices);
        } else if (looksLikeProjectFile(path)) {
            encodeObj(ProjectFile().open(path), "x.mtl");
        } else if (std::ranges::contains(readableImageExtensions(), kind)) {
            constexpr int largestSide = 2000; // Larger ones would only take time.
            if (const ivec2 size = decodeImageSize(content, "image"); std::max(size.x, size.y) <= largestSide)
                decodeImage(content, "image", {.followExifOrientation = true});
        } else {
            Notices notices;
            const auto model =
                std::make_shared<const Model>(readModel(kind == ".mtl" ? folder / "quad.obj" : path, notices));
            if (!project::isSound(*model))
                throw std::logic_error("A reader made a model that is not sound");
            encodeObj(newDocument(model), "x.mtl");
        }
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Puts what `feedReader` needs into `folder`, from tests/data.
inline void prepareFolder(const Path& folder, const Path& data) {
    std::filesystem::copy(data / "models", folder);
    std::filesystem::copy(data / "version-1-every-feature.spolvero", folder / "valid.spolvero");
}

} // namespace spolvero::test
