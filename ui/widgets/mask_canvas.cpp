#include "widgets/mask_canvas.h"

#include "theme.h"
#include "viewport/overlay_drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace spolvero {

MaskCanvas::MaskCanvas(QImage picture, QImage cover) : m_picture(std::move(picture)) {
    if (cover.isNull()) {
        cover = QImage(m_picture.size(), QImage::Format_Alpha8);
        cover.fill(0);
    }
    m_firstKey = m_states.emplace_back(std::move(cover)).cacheKey();
    fitPicture(m_picture.size());
    setMouseTracking(true);
    setCursor(Qt::CrossCursor);
}

void MaskCanvas::setBrush(const MaskBrush& brush) {
    m_brush = brush;
    update();
}

void MaskCanvas::undo() {
    m_state -= m_state > 0;
    update();
}

void MaskCanvas::redo() {
    m_state += m_state + 1 < m_states.size();
    update();
}

void MaskCanvas::invert() {
    beginStep().invertPixels(QImage::InvertRgba);
}

void MaskCanvas::clear() {
    beginStep().fill(0);
}

QImage& MaskCanvas::beginStep() {
    constexpr size_t mostStates = 50;
    m_states.resize(m_state + 1);
    m_states.push_back(cover().copy());
    if (m_states.size() > mostStates)
        m_states.pop_front();
    m_state = m_states.size() - 1;
    update();
    return m_states.back();
}

void MaskCanvas::paintEvent(QPaintEvent* event) {
    QImage tint(event->rect().size() * devicePixelRatioF(), QImage::Format_ARGB32_Premultiplied);
    tint.setDevicePixelRatio(devicePixelRatioF());
    tint.fill(Qt::transparent);
    QPainter tinter(&tint);
    tinter.setRenderHint(QPainter::SmoothPixmapTransform);
    tinter.drawImage(pictureArea().translated(-event->rect().topLeft()), cover());
    tinter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    tinter.fillRect(tint.rect(), QColor(230, 40, 60, 150));
    tinter.end();

    QPainter painter(this);
    painter.fillRect(rect(), colours::well);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawImage(pictureArea(), m_picture);
    painter.drawImage(event->rect().topLeft(), tint);
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_pointer)
        drawRing(painter, *m_pointer, m_brush.radius);
}

void MaskCanvas::mousePressEvent(QMouseEvent* event) {
    m_pointer = event->position();
    const bool uncovers = event->button() == Qt::RightButton || event->modifiers().testFlag(Qt::ControlModifier) ||
                          event->pointerType() == QPointingDevice::PointerType::Eraser;
    const bool pans = event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::AltModifier);
    m_drag = pans ? Drag::Pan : uncovers ? Drag::Uncover : Drag::Cover;
    if (pans)
        return;
    beginStep();
    paintTo(event->position());
}

void MaskCanvas::mouseMoveEvent(QMouseEvent* event) {
    const QPointF last = m_pointer.value_or(event->position());
    if (event->buttons() != Qt::NoButton && m_drag == Drag::Pan) {
        panPicture(event->position() - last);
    } else if (event->buttons() != Qt::NoButton) {
        paintTo(event->position());
    }
    m_pointer = event->position();
    const double reach = m_brush.radius + 4;
    update(QRectF(last, event->position()).normalized().adjusted(-reach, -reach, reach, reach).toAlignedRect());
}

void MaskCanvas::paintTo(QPointF position) {
    const QRectF area = pictureArea();
    QImage& image = m_states[m_state];
    QPainter painter(&image);
    painter.scale(image.width() / area.width(), image.height() / area.height());
    painter.translate(-area.topLeft());
    painter.setPen(Qt::NoPen);
    if (m_drag == Drag::Uncover)
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);

    const QLineF path(position, m_pointer.value_or(position));
    const int dabs = 1 + static_cast<int>(path.length() / (m_brush.radius / 4));
    for (int i = 0; i < dabs; ++i) {
        const QPointF centre = path.pointAt(static_cast<double>(i) / dabs);
        QRadialGradient dab(centre, m_brush.radius);
        dab.setStops({{std::min(m_brush.hardness, 0.99), Qt::black}, {1, Qt::transparent}});
        painter.setBrush(dab);
        painter.drawEllipse(centre, m_brush.radius, m_brush.radius);
    }
}

void MaskCanvas::leaveEvent(QEvent*) {
    m_pointer.reset();
    update();
}

} // namespace spolvero
