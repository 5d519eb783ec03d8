#include "io/cameras/photo_finder.h"

#include "base/error.h"
#include "io/image_file.h"
#include "io/path_matching.h"

#include <QFile>
#include <algorithm>

namespace spolvero::cameras {
namespace {

namespace fs = std::filesystem;

bool isImage(const Path& path) {
    return std::ranges::contains(readableImageExtensions(), lowerCaseExtension(path));
}

} // namespace

PhotoFinder::PhotoFinder(const Path& folder)
    : m_folder(fs::absolute(folder.empty() ? "." : folder).lexically_normal()) {}

const std::multimap<std::string, Path>& PhotoFinder::photosByStem() {
    if (!m_photosByStem) {
        constexpr int maxDepth = 2;
        m_photosByStem.emplace();
        std::error_code error;
        fs::recursive_directory_iterator entry(m_folder, fs::directory_options::skip_permission_denied, error);
        for (; !error && entry != fs::end(entry); entry.increment(error)) {
            if (entry.depth() == maxDepth)
                entry.disable_recursion_pending();
            if (isImage(entry->path()))
                m_photosByStem->emplace(foldedName(entry->path().stem()), entry->path());
        }
    }
    return *m_photosByStem;
}

std::optional<Path> PhotoFinder::find(std::string name) {
    std::ranges::replace(name, '\\', '/');
    const Path wanted = pathFromUtf8(name);
    std::error_code ignored;
    if (wanted.is_relative() && fs::is_regular_file(m_folder / wanted, ignored))
        return (m_folder / wanted).lexically_normal();

    // Best: the most folders in common, then the same extension, then the nearest.
    std::multimap<std::tuple<int, bool, ptrdiff_t>, Path, std::greater<>> ranked;
    const auto [first, last] =
        photosByStem().equal_range(foldedName(isImage(wanted) ? wanted.stem() : wanted.filename()));
    for (auto entry = first; entry != last; ++entry) {
        const Path& path = entry->second;
        ranked.emplace(std::tuple(sharedLastFolders(path, wanted),
                                  lowerCaseExtension(path) == lowerCaseExtension(wanted),
                                  -std::distance(path.begin(), path.end())),
                       path);
    }
    if (ranked.empty())
        return wanted.is_absolute() && fs::is_regular_file(wanted, ignored) ? std::optional(wanted) : std::nullopt;
    const auto best = ranked.begin();
    if (ranked.count(best->first) > 1)
        throw Error(name, translate("Cameras", "could be %1 or %2; choose a photo folder that holds only one of them")
                              .arg(toUtf8(best->second))
                              .arg(toUtf8(std::next(best)->second)));
    return best->second;
}

std::vector<Path> PhotoFinder::photosInFolder() {
    std::vector<Path> paths;
    for (const auto& [stem, path] : photosByStem())
        if (m_folder / path.filename() == path)
            paths.push_back(path);
    std::ranges::sort(paths);
    return paths;
}

ivec2 readPhotoSize(const Path& path) {
    QFile file(path);
    const uchar* mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!mapped)
        return decodeImageSize(readFile(path), toUtf8(path));
    return decodeImageSize({reinterpret_cast<const char*>(mapped), static_cast<size_t>(file.size())}, toUtf8(path));
}

} // namespace spolvero::cameras
