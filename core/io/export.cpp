#include "io/export.h"

#include "io/image_file.h"
#include "io/source_changes.h"
#include "platform/system.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace spolvero {
namespace {

ExportPlan planAllTiles(const Document& document, const Path& path, const ExportOptions& options, ExportKind kind) {
    if (options.uvLayout)
        return planUvLayoutExport(document, path, options);
    if (kind == ExportKind::Layers)
        return planLayerExport(document, path, options);
    if (kind == ExportKind::Gltf)
        return planGltfExport(document, path, options);
    return planTextureExport(document, path, options);
}

} // namespace

std::optional<ExportKind> exportKindOf(const Path& path) {
    const std::string extension = lowerCaseExtension(path);
    if (extension == ".obj")
        return ExportKind::Obj;
    if (extension == ".gltf" || extension == ".glb")
        return ExportKind::Gltf;
    if (extension == ".ora")
        return ExportKind::Layers;
    if (std::ranges::contains(writableImageExtensions(), extension))
        return ExportKind::Textures;
    return std::nullopt;
}

ExportPlan planExport(const Document& document, const Path& path, const ExportOptions& options) {
    const std::optional<ExportKind> kind = exportKindOf(path);
    if (!kind) {
        throw Error(
            toUtf8(path),
            translate("Export", "the name must end in .png, .jpg, .tif, .exr, .tga, .obj, .gltf, .glb or .ora"));
    }
    if (options.uvLayout && kind != ExportKind::Textures)
        throw Error(toUtf8(path), translate("Export", "a UV layout needs the name of an image"));
    if (!options.tiles.empty() && (kind == ExportKind::Obj || kind == ExportKind::Gltf))
        throw Error(toUtf8(path), translate("Export", "a model needs all of its tiles"));
    const auto chosen = std::make_shared<const Document>(withTilesOnly(document, options.tiles));
    if (chosen->canvases().empty()) {
        throw Error(document.model->name,
                    options.tiles.empty() ? translate("Files", "the model has no UVs, so it has no texture to export")
                                          : translate("Export", "the model has none of the chosen tiles"));
    }
    ExportPlan plan = planAllTiles(*chosen, path, options, *kind);
    plan.write = [chosen, write = std::move(plan.write)](PendingFiles& files, const Progress& progress) {
        write(files, progress);
    };
    return plan;
}

Document withTilesOnly(Document document, const std::vector<int>& tiles) {
    for (TextureSet& set : document.sets)
        std::erase_if(set.tiles, [&](int udim) { return !tiles.empty() && !std::ranges::contains(tiles, udim); });
    return document;
}

std::optional<std::vector<int>> parseTiles(const std::string& text) {
    static const QRegularExpression form(R"(^\s*([12]\d{3})(?:\s*-\s*([12]\d{3}))?\s*$)");
    constexpr int lastUdim = 2000;
    std::set<int> tiles;
    for (const QString& item : QString::fromStdString(text).split(',')) {
        const QRegularExpressionMatch match = form.match(item);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first < firstUdim || last < first || last > lastUdim)
            return std::nullopt;
        for (int udim = first; udim <= last; ++udim)
            tiles.insert(udim);
    }
    return std::vector(tiles.begin(), tiles.end());
}

std::vector<Path> sourcesAmong(const Document& document, const std::vector<Path>& files) {
    std::vector<Path> sources = sourcePaths(*document.model);
    for (const Layer& layer : document.layers) {
        for (const Photo& photo : layer.photos ? layer.photos->photos : std::vector<Photo>())
            sources.insert(sources.end(), {pathFromUtf8(photo.file.path), pathFromUtf8(photo.file.maskPath)});
    }
    std::vector<Path> found;
    std::ranges::copy_if(files, std::back_inserter(found), [&](const Path& file) {
        std::error_code absent;
        return std::ranges::any_of(sources, [&](const Path& source) { return equivalent(source, file, absent); });
    });
    return found;
}

void checkNotSources(const Document& document, const std::vector<Path>& files) {
    if (const std::vector<Path> sources = sourcesAmong(document, files); !sources.empty())
        throw Error(toUtf8(sources.front()), translate("Files", "is one of the source files, and was not replaced"));
}

Notices exportDocument(const Document& document, const Path& path, const ExportOptions& options,
                       const Progress& progress, bool mayReplaceSources) {
    const ExportPlan plan = planExport(document, path, options);
    if (!mayReplaceSources)
        checkNotSources(document, plan.files);
    // Each file stays open until all are written, and many tiles of several maps pass the usual limit of 1024.
    constexpr size_t otherOpenFiles = 512;
    allowOpenFiles(plan.files.size() + otherOpenFiles);
    PendingFiles pending;
    plan.write(pending, progress);
    progress.report(1);
    pending.commit();
    return plan.notices;
}

} // namespace spolvero
