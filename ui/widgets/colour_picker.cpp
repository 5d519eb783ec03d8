#include "widgets/colour_picker.h"

#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>

namespace spolvero {
namespace {
constexpr int fieldHeight = 104;
constexpr int stripWidth = 18;
constexpr int gap = 6;
} // namespace

ColourPicker::ColourPicker() : m_hex(new QLineEdit(this)) {
    setFixedHeight(fieldHeight + gap + fontMetrics().height() + 9);
    m_hex->setObjectName("colourHex");
    m_hex->setAccessibleName(tr("Colour in hexadecimal"));
    connect(m_hex, &QLineEdit::editingFinished, this, [this] {
        const QColor typed(QString("#" + m_hex->text().trimmed().remove('#')));
        if (m_hex->isModified() && typed.isValid()) {
            setColour(QColor::fromRgb(typed.rgb()));
            Q_EMIT edited(m_colour);
        }
        m_hex->setText(m_colour.name());
        m_hex->clearFocus();
    });
}

void ColourPicker::setColour(const QColor& colour) {
    if (m_colour.isValid() && colour.rgb() == m_colour.rgb())
        return;
    m_colour = colour;
    if (colour.hsvHueF() >= 0)
        m_hue = colour.hsvHueF();
    m_hex->setText(colour.name());
    update();
}

QRectF ColourPicker::field() const {
    return QRect(0, 0, width() - stripWidth - gap, fieldHeight);
}

QRectF ColourPicker::strip() const {
    return QRect(width() - stripWidth, 0, stripWidth, fieldHeight);
}

QRectF ColourPicker::swatch() const {
    return QRect(0, fieldHeight + gap, width() / 2, height() - fieldHeight - gap);
}

void ColourPicker::resizeEvent(QResizeEvent*) {
    m_hex->setGeometry(QRect(swatch().toRect().topRight() + QPoint(gap, 0), rect().bottomRight()));
}

void ColourPicker::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const auto fill = [&](const QRectF& area, const QBrush& brush) {
        painter.setBrush(brush);
        painter.drawRoundedRect(area, 4, 4);
    };
    QLinearGradient saturation(field().topLeft(), field().topRight());
    saturation.setStops({{0, Qt::white}, {1, QColor::fromHsvF(m_hue, 1, 1)}});
    QLinearGradient value(field().topLeft(), field().bottomLeft());
    value.setStops({{0, Qt::transparent}, {1, Qt::black}});
    QLinearGradient hues(strip().topLeft(), strip().bottomLeft());
    for (int sixth = 0; sixth <= 6; ++sixth)
        hues.setColorAt(sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 255, 255));
    fill(field(), saturation);
    fill(field(), value);
    fill(strip(), hues);
    fill(swatch(), m_colour);

    painter.setBrush(Qt::NoBrush);
    const QPointF mark(m_colour.hsvSaturationF() * field().width(), (1 - m_colour.valueF()) * fieldHeight);
    for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3.5), QPen(Qt::white, 1.5)}) {
        painter.setPen(pen);
        painter.drawEllipse(mark, 5, 5);
        painter.drawRoundedRect(QRectF(strip().left() + 1, m_hue * fieldHeight - 2.5, stripWidth - 2, 5), 2, 2);
    }
}

void ColourPicker::mousePressEvent(QMouseEvent* event) {
    m_drag = field().contains(event->position())   ? Drag::Field
             : strip().contains(event->position()) ? Drag::Strip
                                                   : Drag::Nothing;
    mouseMoveEvent(event);
}

void ColourPicker::mouseMoveEvent(QMouseEvent* event) {
    if (m_drag == Drag::Nothing)
        return;
    const auto across = static_cast<float>(std::clamp(event->position().x() / field().width(), 0.0, 1.0));
    const auto down = static_cast<float>(std::clamp(event->position().y() / fieldHeight, 0.0, 1.0));
    if (m_drag == Drag::Strip) {
        m_hue = std::min(down, 0.999F);
        m_colour = QColor::fromHsvF(m_hue, m_colour.hsvSaturationF(), m_colour.valueF());
    } else {
        m_colour = QColor::fromHsvF(m_hue, across, 1 - down);
    }
    m_hex->setText(m_colour.name());
    update();
    Q_EMIT edited(m_colour);
}

} // namespace spolvero
