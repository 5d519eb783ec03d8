#include "bake/photo_stream.h"

#include "base/stopwatch.h"

namespace spolvero {

PhotoStream::PhotoStream(PhotoSource& source, std::vector<const Photo*> photos, int longestSide)
    : m_source(source), m_photos(std::move(photos)), m_longestSide(longestSide) {
    startNext();
}

PreparedPhoto PhotoStream::next() {
    const Stopwatch waiting;
    std::future<PreparedPhoto> current = std::move(m_coming);
    current.wait();
    m_source.secondsWaited += waiting.seconds();
    startNext();
    return current.get();
}

void PhotoStream::startNext() {
    if (m_started < m_photos.size())
        m_coming = std::async(std::launch::async, [this, photo = m_photos[m_started++]] {
            return PreparedPhoto(std::make_shared<const Image>(m_source.read(photo->file, m_longestSide)));
        });
}

} // namespace spolvero
