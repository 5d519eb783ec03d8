#include "io/source_changes.h"

#include "io/model_file.h"

#include <algorithm>

namespace spolvero {
namespace {

FileStamp stampOf(const Path& path) {
    std::error_code missing;
    const uintmax_t size = std::filesystem::file_size(path, missing);
    return missing ? FileStamp() : FileStamp{size, std::filesystem::last_write_time(path, missing)};
}

bool differs(const Path& path, const Bytes& content) {
    try {
        const uintmax_t size = stampOf(path).size;
        return size > 0 && (size != content.size() || readFile(path) != content);
    } catch (const std::exception&) {
        return false;
    }
}

} // namespace

std::vector<Path> sourcePaths(const Model& model) {
    std::vector<Path> paths;
    paths.reserve(model.sourceFiles.size());
    for (const SourceFile& file : model.sourceFiles)
        paths.push_back(pathFromUtf8(model.sourceFolder) / pathFromUtf8(file.name));
    return paths;
}

std::vector<FileStamp> stampsOf(const std::vector<Path>& paths) {
    std::vector<FileStamp> stamps(paths.size());
    std::ranges::transform(paths, stamps.begin(), stampOf);
    return stamps;
}

std::optional<Path> firstChangedSource(const Model& model) {
    const std::vector<Path> paths = sourcePaths(model);
    for (size_t i = 0; i < paths.size(); ++i) {
        if (model.sourceFiles[i].content && differs(paths[i], *model.sourceFiles[i].content))
            return paths[i];
    }
    return std::nullopt;
}

Model readSettledModel(const Path& path, Notices& notices, const Progress& progress) {
    const FileStamp before = stampOf(path);
    Model model = readModel(path, notices, {}, progress);
    if (stampOf(path) != before)
        throw Error(toUtf8(path), translate("Files", "is still being written. Try again when it is whole."));
    return model;
}

} // namespace spolvero
