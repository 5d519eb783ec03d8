#include "io/photo_links.h"

#include "io/path_matching.h"

#include <algorithm>

namespace spolvero {

namespace fs = std::filesystem;

void forEachLinkedFile(Document& document, const std::function<void(std::string&, SharedBytes&)>& visit) {
    for (Layer& layer : document.layers) {
        if (!layer.photos)
            continue;
        for (Photo& photo : layer.photos->photos) {
            if (!photo.file.content)
                visit(photo.file.path, photo.file.content);
            if (!photo.file.maskContent && !photo.file.maskPath.empty())
                visit(photo.file.maskPath, photo.file.maskContent);
        }
    }
}

LinkedFiles surveyLinkedFiles(Document document) {
    LinkedFiles files;
    forEachLinkedFile(document, [&](const std::string& path, const SharedBytes&) {
        std::error_code error;
        const uintmax_t size = fs::file_size(pathFromUtf8(path), error);
        if (error)
            files.missing.insert(path);
        else
            files.bytes += size;
    });
    return files;
}

std::map<std::string, std::string> findMovedFiles(const std::set<std::string>& missing, const Path& folder,
                                                  const Progress& progress) {
    std::map<std::string, std::vector<Path>> candidates;
    for (const std::string& path : missing)
        candidates[foldedName(pathFromUtf8(path).filename())];
    std::error_code error;
    fs::recursive_directory_iterator entry(fs::absolute(folder), fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::end(entry); entry.increment(error)) {
        progress.report(0);
        const auto wanted = candidates.find(foldedName(entry->path().filename()));
        if (std::error_code ignored; wanted != candidates.end() && entry->is_regular_file(ignored))
            wanted->second.push_back(entry->path());
    }

    std::map<std::string, std::string> moved;
    for (const std::string& path : missing) {
        const std::vector<Path>& found = candidates[foldedName(pathFromUtf8(path).filename())];
        const auto likeness = [&](const Path& candidate) { return sharedLastFolders(candidate, pathFromUtf8(path)); };
        const auto best = std::ranges::max_element(found, {}, likeness);
        if (best != found.end() && std::ranges::count(found, likeness(*best), likeness) == 1)
            moved[path] = toUtf8(*best);
    }
    return moved;
}

} // namespace spolvero
