#pragma once

#include "shapes/blockers.h"

namespace spolvero {

/// A decoded photo, ready for filtering. Slow enough to be worth making off the drawing thread.
class PreparedPhoto {
public:
    explicit PreparedPhoto(SharedImage straight);

    const Image& premultiplied() const { return *m_image; }
    /// The parts in which it goes to the GPU, each of a size that any driver takes.
    std::vector<Rectangle> windows() const;

private:
    SharedImage m_image;
};

/// One window of a photo on the GPU, for common/photo.glsl.
class PhotoTexture {
public:
    /// Keeps its memory from one photo to the next where that fits.
    void load(const PreparedPhoto& photo, Rectangle window);
    /// Aim them with each photo's projector.
    Blockers& blockers() { return m_blockers; }

    /// Puts a program that includes common/photo.glsl in use, with all of that file's uniforms set.
    const Program& use(Gpu& gpu, std::string_view fragmentFile, const GpuMesh& mesh, const Projector& projector,
                       const Photo& photo, const ProjectionSettings& settings, const Defines& more = {});

private:
    Texture m_pixels;
    bool m_wraps = false;
    ivec2 m_photoSize{1};
    Rectangle m_window{};
    Rectangle m_withApron{};
    SharedImage m_maskImage;
    Texture m_mask;
    Blockers m_blockers;
};

} // namespace spolvero
