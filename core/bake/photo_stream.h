#pragma once

#include "bake/photo_bake.h"
#include "bake/photo_texture.h"

#include <future>

namespace spolvero {

struct PhotoSource {
    PhotoReader read;
    double secondsWaited = 0;
};

/// Hands out photos in order, decoding the next while the last is used, so memory does not grow with their number.
class PhotoStream {
public:
    /// Photos are halved until they fit `longestSide`, unless it is 0. The source and the photos must outlive it.
    PhotoStream(PhotoSource& source, std::vector<const Photo*> photos, int longestSide);

    /// Throws what the reader threw, and can go on after that.
    PreparedPhoto next();

private:
    void startNext();

    PhotoSource& m_source;
    std::vector<const Photo*> m_photos;
    int m_longestSide;
    size_t m_started = 0;
    std::future<PreparedPhoto> m_coming;
};

} // namespace spolvero
