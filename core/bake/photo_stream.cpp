#include "bake/photo_stream.h"

#include "base/stopwatch.h"

namespace spolvero {

PhotoStream::PhotoStream(std::vector<const Photo*> photos, const PhotoReader& read, int longestSide)
    : m_photos(std::move(photos)), m_read(read), m_longestSide(longestSide) {
    startNext();
}

PreparedPhoto PhotoStream::next() {
    const Stopwatch waiting;
    PreparedPhoto photo = m_coming.get();
    m_secondsWaited += waiting.seconds();
    startNext();
    return photo;
}

void PhotoStream::startNext() {
    if (m_started < m_photos.size())
        m_coming = std::async(std::launch::async, [this, photo = m_photos[m_started++]] {
            return PreparedPhoto(std::make_shared<const Image>(m_read(photo->file, m_longestSide)));
        });
}

} // namespace spolvero
