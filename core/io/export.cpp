#include "io/export.h"

#include "composite/flatten.h"
#include "image/image_operations.h"
#include "io/image_file.h"
#include "io/meshes/obj_writer.h"

#include <QRegularExpression>
#include <algorithm>
#include <set>

namespace spolvero {
namespace {

bool isModelPath(const Path& path) {
    return lowerCaseExtension(path) == ".obj";
}

Path withExtension(Path path, const char* extension) {
    return path.replace_extension(extension);
}

/// Textures for UVs that we made are of no use without the mesh that has those UVs.
std::optional<Path> modelFile(const Document& document, const Path& path) {
    if (isModelPath(path))
        return path;
    if (document.model->hasNewUvs)
        return path.parent_path() / pathFromUtf8(toUtf8(path.stem()) + "_uvs.obj");
    return std::nullopt;
}

/// The sets' names as parts of file names, which differ even where a file system ignores case.
std::vector<std::string> fileNamesOfSets(const Document& document) {
    static const QRegularExpression unsafe(R"([^\w+-]+)", QRegularExpression::UseUnicodePropertiesOption);
    constexpr int longestName = 48;
    std::vector<std::string> names;
    std::set<QString> taken;
    for (const TextureSet& set : document.sets) {
        const QString wanted = QString::fromStdString(set.name).replace(unsafe, "_").left(longestName);
        QString name = wanted;
        for (int number = 2; !taken.insert(name.toCaseFolded()).second; ++number)
            name = wanted + "_" + QString::number(number);
        names.push_back(name.toStdString());
    }
    return names;
}

std::map<Canvas, Path> textureFiles(const Document& document, const Path& path) {
    if (!canExportTo(path))
        throw Error(toUtf8(path), translate("Files", "the name must end in .png, .jpg, .tif, .exr, .tga or .obj"));
    const std::vector<Canvas> canvases = document.canvases();
    if (canvases.empty())
        throw Error(document.model->name, translate("Files", "the model has no UVs, so it has no texture to export"));
    const bool severalSets = canvases.front().set != canvases.back().set;
    const std::vector<std::string> setNames = fileNamesOfSets(document);
    std::map<Canvas, Path> files;
    for (const Canvas canvas : canvases) {
        std::string name = toUtf8(path.stem());
        if (severalSets)
            name += "_" + setNames[canvas.set];
        if (document.sets[canvas.set].udim)
            name += "." + std::to_string(canvas.udim);
        files[canvas] =
            path.parent_path() / pathFromUtf8(name + (isModelPath(path) ? ".png" : toUtf8(path.extension())));
    }
    return files;
}

SampleType sampleTypeFor(const Document& document, Canvas canvas, const Path& file) {
    const std::string extension = lowerCaseExtension(file);
    if (extension == ".exr")
        return SampleType::Float;
    const auto& textures = document.model->materials[canvas.set].textures;
    const SampleType own = textures.empty() ? SampleType::Byte : textures.begin()->second->type();
    return std::min(own, extension == ".png" || extension.starts_with(".tif") ? SampleType::Short : SampleType::Byte);
}

} // namespace

bool canExportTo(const Path& path) {
    return isModelPath(path) || std::ranges::count(writableImageExtensions(), lowerCaseExtension(path)) > 0;
}

std::vector<Path> exportedFiles(const Document& document, const Path& path) {
    std::vector<Path> files;
    if (const std::optional<Path> model = modelFile(document, path))
        files = {*model, withExtension(*model, ".mtl")};
    for (const auto& [canvas, file] : textureFiles(document, path))
        files.push_back(file);
    return files;
}

Notices exportNotices(const Document& document, const Path& path) {
    const std::optional<Path> model = modelFile(document, path);
    if (!model || *model == path)
        return {};
    return {translate("Files", "The texture fits new UVs, so the model that has them was written too: %1")
                .arg(toUtf8(*model))
                .str()};
}

std::vector<Path> sourcesAmong(const Document& document, const std::vector<Path>& files) {
    std::vector<Path> sources;
    for (const SourceFile& file : document.model->sourceFiles)
        sources.push_back(pathFromUtf8(document.model->sourceFolder) / pathFromUtf8(file.name));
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

void exportDocument(const Document& document, const Path& path, const ExportOptions& options,
                    const Progress& progress) {
    if (!options.mayReplaceSources)
        checkNotSources(document, exportedFiles(document, path));
    const std::map<Canvas, Path> textures = textureFiles(document, path);
    PendingFiles pending;
    if (const std::optional<Path> model = modelFile(document, path)) {
        std::map<Canvas, std::string> names;
        for (const auto& [canvas, file] : textures)
            names[canvas] = toUtf8(file.filename());
        const Path library = withExtension(*model, ".mtl");
        pending.write(*model, encodeObj(document, toUtf8(library.filename())));
        pending.write(library, encodeMtl(document, names));
    }
    Flattener flattener(document);
    const double share = 1.0 / static_cast<double>(textures.size());
    for (double done = 0; const auto& [canvas, file] : textures) {
        const Image image = flattener.image(canvas, options.sampleType.value_or(sampleTypeFor(document, canvas, file)),
                                            options.padding, progress.step(done, done + share));
        const ivec2 size = options.textureSide ? ivec2(*options.textureSide) : image.size();
        pending.write(file, size == image.size() ? encodeImage(image, file) : encodeImage(resized(image, size), file));
        done += share;
    }
    progress.report(1);
    pending.commit();
}

} // namespace spolvero
