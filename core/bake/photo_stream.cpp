#include "bake/photo_stream.h"

#include "base/stopwatch.h"

namespace spolvero {
namespace {

/// A JPEG decoder shrinks by powers of two at no cost.
int halvedToFit(const Photo& photo, int longestSide) {
    int side = std::max(photo.camera.lens->size().x, photo.camera.lens->size().y);
    while (longestSide > 0 && side > longestSide)
        side = (side + 1) / 2;
    return std::min(side, longestSide);
}

} // namespace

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
            return PreparedPhoto(
                std::make_shared<const Image>(m_source.read(photo->file, halvedToFit(*photo, m_longestSide))));
        });
}

} // namespace spolvero
