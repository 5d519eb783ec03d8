#include "io/meshes/model_files.h"

#include "io/image_file.h"

#include <QString>
#include <algorithm>

namespace spolvero::meshes {
namespace {

namespace fs = std::filesystem;

/// Also evens out how accents are stored, in which macOS differs.
std::string folded(const Path& name) {
    return QString::fromStdString(toUtf8(name)).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

bool isFile(const Path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

} // namespace

ModelFiles::ModelFiles(const Path& modelPath, bool keepContents, Notices& notices)
    : m_modelPath(fs::absolute(modelPath).lexically_normal()), m_keepContents(keepContents), m_notices(notices) {}

std::optional<Path> ModelFiles::find(std::string_view reference, const Path& from) {
    constexpr size_t longestPath = 4096;
    if (reference.size() > longestPath)
        return std::nullopt;
    std::string text(reference);
    std::erase(text, '"');
    std::ranges::replace(text, '\\', '/');
    const Path written = pathFromUtf8(text);
    const Path folder = from.empty() ? m_modelPath.parent_path() : from;
    if (isFile(folder / written))
        return (folder / written).lexically_normal();

    for (size_t start = 0; start < text.size(); start = std::min(text.find('/', start), text.size()) + 1) {
        if (auto found = findIgnoringCase(folder, pathFromUtf8(text.substr(start)).relative_path()))
            return found;
    }
    for (const Path& place : {Path(), Path("textures"), Path("../textures"), m_modelPath.stem() += ".fbm"}) {
        if (auto found = findIgnoringCase(m_modelPath.parent_path(), place / written.filename()))
            return found;
    }
    return std::nullopt;
}

std::optional<Path> ModelFiles::findImage(std::string_view reference, const Path& from) {
    const std::optional<Path> path = find(reference, from);
    return path && std::ranges::contains(readableImageExtensions(), lowerCaseExtension(*path)) ? path : std::nullopt;
}

std::optional<Path> ModelFiles::findIgnoringCase(Path folder, const Path& relative) {
    for (const Path& name : relative) {
        std::error_code error;
        if (fs::exists(folder / name, error)) {
            folder /= name;
            continue;
        }
        const auto [listing, isNew] = m_listings.try_emplace(folder);
        if (isNew) {
            for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error))
                listing->second.emplace(folded(entry->path().filename()), entry->path());
        }
        const auto found = listing->second.find(folded(name));
        if (found == listing->second.end())
            return std::nullopt;
        folder = found->second;
    }
    return isFile(folder) ? std::optional(folder.lexically_normal()) : std::nullopt;
}

SharedBytes ModelFiles::read(const Path& path) {
    SourceFile& source = sourceOf(path);
    SharedBytes content = source.content ? source.content : std::make_shared<const Bytes>(readFile(path));
    if (m_keepContents)
        source.content = content;
    return content;
}

void ModelFiles::keep(const Path& path) {
    sourceOf(path);
    try {
        if (m_keepContents)
            read(path);
    } catch (const Error& error) {
        m_notices.emplace_back(error.what());
    }
}

SourceFile& ModelFiles::sourceOf(const Path& path) {
    const std::string name =
        toUtf8(fs::absolute(path).lexically_normal().lexically_proximate(m_modelPath.parent_path()));
    const auto found = std::ranges::find(m_sources, name, &SourceFile::name);
    return found != m_sources.end() ? *found : m_sources.emplace_back(SourceFile{name});
}

} // namespace spolvero::meshes
