#include "photos/photo_cache.h"

#include "conversions.h"
#include "editor.h"
#include "io/image_file.h"
#include "jobs.h"

namespace spolvero {

DecodedPhoto decodeForPreview(const PhotoFile& file) {
    constexpr int previewSide = 2048;
    auto image = std::make_shared<const Image>(readPhoto(file, previewSide));
    return {image, toQImage(*image)};
}

PhotoCache::PhotoCache(const Editor& editor, Jobs& jobs, QObject* parent) : QObject(parent), m_jobs(jobs) {
    connect(&editor, &Editor::opened, this, &PhotoCache::forget);
}

QString PhotoCache::keyOf(const PhotoFile& file) {
    return QString("%1 %2 ").arg(reinterpret_cast<quintptr>(file.content.get())).arg(file.followsExifOrientation) +
           toQString(file.path + '\n' + file.maskPath);
}

void PhotoCache::insert(const PhotoFile& file, const DecodedPhoto& preview) {
    m_previews.insert(keyOf(file), new Entry{preview, file.content});
}

void PhotoCache::forget() {
    m_previews.clear();
    m_thumbnails.clear();
    m_failures.clear();
    m_waiting.clear();
}

void PhotoCache::reload() {
    forget();
    Q_EMIT loaded();
}

DecodedPhoto PhotoCache::request(const PhotoFile& file, bool thumbnail) {
    if (const Entry* entry = (thumbnail ? m_thumbnails : m_previews).object(keyOf(file)))
        return entry->decoded;
    const Request wanted{file, thumbnail};
    if (m_failures.contains(keyOf(file)) || m_reading == wanted)
        return {};
    // Previews go first, and of those passed over while stepping through a list only the last two are still wanted.
    std::erase(m_waiting, wanted);
    const auto firstPreview = std::ranges::find(m_waiting, false, &Request::thumbnail);
    if (!thumbnail && m_waiting.end() - firstPreview >= 2)
        m_waiting.erase(firstPreview);
    m_waiting.insert(thumbnail ? firstPreview : m_waiting.end(), wanted);
    if (!m_reading)
        readNext();
    return {};
}

void PhotoCache::readNext() {
    constexpr int thumbnailSide = 128;
    m_reading.reset();
    if (m_waiting.empty())
        return;
    const Request next = m_reading.emplace(m_waiting.back());
    m_waiting.pop_back();
    const Job* job = m_jobs.start(
        {}, JobKind::Quiet,
        [next](const Progress&) {
            return next.thumbnail ? DecodedPhoto{nullptr, toQImage(readPhoto(next.file, thumbnailSide))}
                                  : decodeForPreview(next.file);
        },
        [this, next](const DecodedPhoto& decoded) {
            (next.thumbnail ? m_thumbnails : m_previews)
                .insert(keyOf(next.file), new Entry{decoded, next.file.content});
        });
    connect(job, &Job::ended, this, [this, job, next] {
        if (!job->failure().isEmpty())
            m_failures.insert(keyOf(next.file), job->failure());
        readNext();
        Q_EMIT loaded();
    });
}

} // namespace spolvero
