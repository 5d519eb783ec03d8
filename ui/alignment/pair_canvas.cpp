#include "alignment/pair_canvas.h"

#include "conversions.h"
#include "io/image_file.h"
#include "jobs.h"
#include "theme.h"
#include "viewport/overlay_drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace spolvero {
namespace {

std::vector<QImage> readLevels(const PhotoFile& file) {
    constexpr int largestSide = 8192;
    std::vector<QImage> levels{toQImage(readPhoto(file, largestSide))};
    while (levels.back().width() > 512 && levels.back().height() > 1)
        levels.push_back(
            levels.back().scaled(levels.back().size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return levels;
}

} // namespace

PairCanvas::PairCanvas(Jobs& jobs) : m_jobs(jobs) {
    setObjectName("pairCanvas");
    setMinimumSize(200, 150);
    setCursor(Qt::CrossCursor);
}

void PairCanvas::setPhoto(const PhotoFile& file, ivec2 lensSize) {
    releasePhoto();
    m_lensSize = QSizeF(lensSize.x, lensSize.y);
    fitPicture(m_lensSize);
    m_reading = m_jobs.start(
        tr("Reading the photo…"), JobKind::Background, [file](const Progress&) { return readLevels(file); },
        [this](std::vector<QImage> levels) {
            m_levels = std::move(levels);
            update();
        });
}

void PairCanvas::releasePhoto() {
    if (m_reading)
        m_reading->cancel();
    m_levels.clear();
}

void PairCanvas::setMarkers(std::vector<Marker> markers, const QString& caption) {
    m_markers = std::move(markers);
    m_caption = caption;
    if (m_grabbed >= m_markers.size())
        m_grabbed.reset();
    update();
}

QPointF PairCanvas::widgetPosition(QPointF pixel) const {
    return pictureArea().topLeft() + pixel * pictureArea().width() / m_lensSize.width();
}

QPointF PairCanvas::pixelAt(QPointF position) const {
    return (position - pictureArea().topLeft()) * m_lensSize.width() / pictureArea().width();
}

std::vector<Marker> PairCanvas::markersInWidget() const {
    std::vector<Marker> markers = m_markers;
    for (Marker& marker : markers)
        for (std::optional<QPointF>* point : {&marker.position, &marker.tail})
            if (*point)
                *point = widgetPosition(**point);
    if (m_grabbed && m_moved)
        if (std::optional<QPointF>& dragged = markers[*m_grabbed].position)
            *dragged += m_last - m_pressed;
    return markers;
}

void PairCanvas::paintPhoto(QPainter& painter) const {
    const QRectF area = pictureArea();
    auto level = m_levels.rbegin();
    while (level + 1 != m_levels.rend() && level->width() < area.width() * devicePixelRatioF())
        ++level;
    // Only the part in sight: QPainter's coordinates run out on a deep zoom.
    const QTransform widgetFromLevel = QTransform::fromTranslate(area.left(), area.top())
                                           .scale(area.width() / level->width(), area.height() / level->height());
    const QRect part = widgetFromLevel.inverted().mapRect(QRectF(rect())).toAlignedRect() & level->rect();
    if (!part.isEmpty())
        painter.drawImage(widgetFromLevel.mapRect(QRectF(part)), *level, part);
}

void PairCanvas::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (!m_levels.empty())
        paintPhoto(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    drawMarkers(painter, markersInWidget());
    if (!m_caption.isEmpty())
        drawCaption(painter, {width() / 2.0, height() - 24.0}, m_caption);
}

void PairCanvas::mousePressEvent(QMouseEvent* event) {
    m_pressed = m_last = event->position();
    m_moved = false;
    m_grabbed.reset();
    const auto marker = event->button() == Qt::LeftButton ? markerAt(markersInWidget(), m_pressed) : std::nullopt;
    if (!marker)
        return;
    // With Ctrl, the press removes the marker, and its release must not make another.
    m_moved = event->modifiers().testFlag(Qt::ControlModifier);
    if (!m_moved)
        m_grabbed = marker;
    Q_EMIT markerPressed(*marker, event->modifiers());
}

void PairCanvas::mouseMoveEvent(QMouseEvent* event) {
    m_moved |= (event->position() - m_pressed).manhattanLength() > (m_grabbed ? 0 : 4);
    if (!m_moved)
        return;
    if (!m_grabbed)
        panPicture(event->position() - m_last);
    m_last = event->position();
    update();
}

void PairCanvas::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<size_t> grabbed = m_grabbed;
    const std::optional<QPointF> dropped = grabbed && m_moved ? markersInWidget()[*grabbed].position : std::nullopt;
    m_grabbed.reset();
    if (grabbed && dropped && pictureArea().contains(*dropped))
        Q_EMIT markerDropped(grabbed.value(), pixelAt(dropped.value()));
    else if (!grabbed && !m_moved && event->button() == Qt::LeftButton && pictureArea().contains(m_pressed) &&
             !event->modifiers())
        Q_EMIT clicked(pixelAt(m_pressed));
    update();
}

} // namespace spolvero
