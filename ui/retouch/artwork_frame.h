#pragma once

#include "io/files.h"
#include "tools/artwork.h"

#include <QImage>

class QPainter;

namespace spolvero {

struct Pointer;

/// Artwork, with a picture of it for drawing over a view.
struct ShownArtwork {
    Artwork artwork;
    QImage picture;

    /// Both may take a while, and are safe on any thread. Reading throws Error.
    static ShownArtwork of(Artwork artwork);
    static ShownArtwork read(const Path& path);
};

/// The frame by which artwork is moved, turned and scaled over a view, in logical pixels.
class ArtworkFrame {
public:
    ArtworkPlace place;

    /// Upright and in its own proportions, in the middle of a view, of which it takes at most a share.
    void fit(ivec2 artworkSize, QSizeF view, double share);
    bool contains(QPointF position) const;

    /// False unless a handle is there.
    bool grabHandle(QPointF position);
    void grabWhole(QPointF position);
    bool isHeld() const { return m_grip != Grip::None; }
    void drag(const Pointer& pointer);
    void letGo() { m_grip = Grip::None; }

    void drawPicture(QPainter& painter, const QImage& picture, double opacity) const;
    void drawHandles(QPainter& painter) const;

private:
    enum class Grip : uint8_t { None, Whole, Knob, Edge };

    dvec2 knob() const;

    Grip m_grip = Grip::None;
    ArtworkPlace m_start;
    dvec2 m_grabbedAt{0};
    dvec2 m_handle{0}; // as a share of the artwork
};

} // namespace spolvero
