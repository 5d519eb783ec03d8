#pragma once

#include "bake/photo_bake.h"
#include "bake/photo_texture.h"

#include <future>

namespace spolvero {

/// Hands out photos in order, decoding the next while the last is used, so memory does not grow with their number.
class PhotoStream {
public:
    /// `longestSide` as for PhotoReader. The photos and the reader must outlive it.
    PhotoStream(std::vector<const Photo*> photos, const PhotoReader& read, int longestSide);

    /// Throws what the reader threw.
    PreparedPhoto next();
    double secondsWaited() const { return m_secondsWaited; }

private:
    void startNext();

    std::vector<const Photo*> m_photos;
    const PhotoReader& m_read;
    int m_longestSide;
    size_t m_started = 0;
    double m_secondsWaited = 0;
    std::future<PreparedPhoto> m_coming;
};

} // namespace spolvero
