#include "retouch/artwork_frame.h"

#include "conversions.h"
#include "image/image_operations.h"
#include "io/image_file.h"
#include "viewport/overlay_drawing.h"
#include "viewport/tool.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {
namespace {

constexpr int largestPictureSide = 2048;
constexpr double handleReach = 9;
constexpr double knobDistance = 26;
constexpr double smallestSide = 4;
constexpr double angleStep = 15 * degree;
/// Clockwise. The even ones are corners.
constexpr std::array<dvec2, 8> handles{{{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5}, {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}}};

double angleOf(dvec2 direction) {
    return std::atan2(direction.y, direction.x);
}

} // namespace

ShownArtwork ShownArtwork::of(Artwork artwork) {
    const Image bytes = converted(*artwork.main(), SampleType::Byte);
    const ivec2 size = fitWithin(bytes.size(), largestPictureSide);
    return {std::move(artwork),
            QImage(bytes.row(0), bytes.size().x, bytes.size().y, QImage::Format_RGBA8888_Premultiplied)
                .convertToFormat(QImage::Format_ARGB32_Premultiplied)
                .scaled(size.x, size.y, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)};
}

ShownArtwork ShownArtwork::read(const Path& path) {
    return of(Artwork::of(readImage(path, {.followExifOrientation = true, .longestSide = Artwork::largestSide})));
}

void ArtworkFrame::fit(ivec2 artworkSize, QSizeF view, double share) {
    const double scale = share * std::min(view.width() / artworkSize.x, view.height() / artworkSize.y);
    place = {dvec2(view.width(), view.height()) / 2.0, dvec2(artworkSize) * scale};
}

bool ArtworkFrame::contains(QPointF position) const {
    const dvec2 share = place.shareAt(toVector(position));
    return glm::clamp(share, 0.0, 1.0) == share;
}

dvec2 ArtworkFrame::knob() const {
    const dvec2 top = place.pointAt({0.5, 0});
    return top + glm::normalize(top - place.centre) * knobDistance;
}

bool ArtworkFrame::grabHandle(QPointF position) {
    grabWhole(position);
    const auto distanceTo = [&](dvec2 share) { return glm::distance(place.pointAt(share), m_grabbedAt); };
    m_handle = *std::ranges::min_element(handles, {}, distanceTo);
    m_grip = glm::distance(knob(), m_grabbedAt) <= handleReach                       ? Grip::Knob
             : distanceTo(m_handle) <= std::min(handleReach, distanceTo(dvec2(0.5))) ? Grip::Edge
                                                                                     : Grip::None;
    return isHeld();
}

void ArtworkFrame::grabWhole(QPointF position) {
    m_grip = Grip::Whole;
    m_start = place;
    m_grabbedAt = toVector(position);
}

void ArtworkFrame::drag(const Pointer& pointer) {
    const dvec2 at = toVector(pointer.position);
    const bool shift = pointer.modifiers.testFlag(Qt::ShiftModifier);
    if (m_grip == Grip::Whole) {
        place.centre = m_start.centre + at - m_grabbedAt;
    } else if (m_grip == Grip::Knob) {
        place.angle = m_start.angle + angleOf(at - place.centre) - angleOf(m_grabbedAt - place.centre);
        place.angle = shift ? std::round(place.angle / angleStep) * angleStep : place.angle;
    } else if (m_grip == Grip::Edge) {
        // The handle opposite stays where it is.
        const dvec2 outwards = 2.0 * m_handle - 1.0;
        dvec2 growth = 1.0 + (m_start.shareAt(at) - m_start.shareAt(m_grabbedAt)) * outwards;
        const dvec2 least = glm::min(smallestSide / glm::abs(m_start.size), 1.0);
        if (outwards.x != 0 && outwards.y != 0 && !shift) {
            const dvec2 weights = m_start.size * m_start.size;
            growth = dvec2(std::max({glm::dot(growth, weights) / (weights.x + weights.y), least.x, least.y}));
        }
        growth = glm::max(growth, least);
        place.size = m_start.size * growth;
        place.centre = m_start.pointAt(0.5 + outwards * (growth - 1.0) / 2.0);
    }
}

void ArtworkFrame::drawPicture(QPainter& painter, const QImage& picture, double opacity) const {
    const glm::dmat3 matrix = place.viewFromShare();
    painter.save();
    painter.setOpacity(opacity);
    painter.setTransform({matrix[0].x, matrix[0].y, matrix[1].x, matrix[1].y, matrix[2].x, matrix[2].y}, true);
    painter.drawImage(QRectF(0, 0, 1, 1), picture);
    painter.restore();
}

void ArtworkFrame::drawHandles(QPainter& painter) const {
    QPainterPath path(toPoint(knob()));
    for (size_t i = 1; i <= handles.size() + 1; ++i)
        path.lineTo(toPoint(place.pointAt(handles[i % handles.size()])));
    drawOutline(painter, path);
    for (const dvec2 handle : handles)
        drawHandle(painter, toPoint(place.pointAt(handle)));
    drawHandle(painter, toPoint(knob()));
}

} // namespace spolvero
