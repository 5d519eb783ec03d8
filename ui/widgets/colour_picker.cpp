#include "widgets/colour_picker.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPainter>
#include <functional>

namespace spolvero {

class ColourWheel : public QWidget {
public:
    explicit ColourWheel(std::function<void()> edited) : m_edited(std::move(edited)) {
        setObjectName("colourWheel");
        setFixedSize(side, side);
    }

    const QColor& colour() const { return m_colour; }

    void setColour(const QColor& colour) {
        if (colour.rgb() == m_colour.rgb())
            return;
        m_colour = colour;
        if (colour.hsvHueF() >= 0)
            m_hue = colour.hsvHueF();
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        QConicalGradient hues(centre, 0);
        for (int sixth = 0; sixth <= 6; ++sixth)
            hues.setColorAt(sixth / 6.0, QColor::fromHsv(sixth * 60 % 360, 255, 255));
        painter.setPen(QPen(hues, ringWidth));
        painter.drawEllipse(centre, ringRadius, ringRadius);

        QLinearGradient saturation(square.topLeft(), square.topRight());
        saturation.setStops({{0, Qt::white}, {1, QColor::fromHsvF(m_hue, 1, 1)}});
        QLinearGradient value(square.topLeft(), square.bottomLeft());
        value.setStops({{0, Qt::transparent}, {1, Qt::black}});
        painter.fillRect(square, saturation);
        painter.fillRect(square, value);

        const QPointF shade =
            square.topLeft() + QPointF(m_colour.hsvSaturationF(), 1 - m_colour.valueF()) * square.width();
        const QPointF hue = centre + QLineF::fromPolar(ringRadius, 360 * m_hue).p2();
        for (const QPen& pen : {QPen(QColor(0, 0, 0, 150), 3.5), QPen(Qt::white, 1.5)}) {
            painter.setPen(pen);
            painter.drawEllipse(shade, 4.5, 4.5);
            painter.drawEllipse(hue, 5, 5);
        }
    }

    void mousePressEvent(QMouseEvent* event) override {
        m_dragsHue = QLineF(centre, event->position()).length() > ringRadius - ringWidth / 2 - 1;
        mouseMoveEvent(event);
    }

    void mouseMoveEvent(QMouseEvent* event) override {
        const QPointF share = (event->position() - square.topLeft()) / square.width();
        const auto clamped = [](double value) { return static_cast<float>(std::clamp(value, 0.0, 1.0)); };
        if (m_dragsHue)
            m_hue = std::min(clamped(QLineF(centre, event->position()).angle() / 360), 0.9999F);
        m_colour = m_dragsHue ? QColor::fromHsvF(m_hue, m_colour.hsvSaturationF(), m_colour.valueF())
                              : QColor::fromHsvF(m_hue, clamped(share.x()), 1 - clamped(share.y()));
        update();
        m_edited();
    }

private:
    static constexpr int side = 164;
    static constexpr double ringWidth = 14;
    static constexpr double ringRadius = (side - ringWidth) / 2 - 1;
    static constexpr QPointF centre{side / 2.0, side / 2.0};
    static constexpr QRectF square{centre - QPointF(45, 45), QSizeF(90, 90)};

    std::function<void()> m_edited;
    QColor m_colour = Qt::black;
    float m_hue = 0; // kept apart, since a grey has none
    bool m_dragsHue = false;
};

ColourPicker::ColourPicker()
    : m_wheel(new ColourWheel([this] {
          showHex();
          Q_EMIT edited(QColor(m_wheel->colour()));
      })),
      m_hex(new QLineEdit), m_beside(new QVBoxLayout) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_wheel, 1);
    row->addLayout(m_beside);
    m_beside->addStretch();
    m_beside->addWidget(m_hex);
    m_hex->setObjectName("colourHex");
    m_hex->setAccessibleName(tr("Colour in hexadecimal"));
    m_hex->setFixedWidth(fontMetrics().horizontalAdvance("#dddddd") + 24);
    connect(m_hex, &QLineEdit::editingFinished, this, [this] {
        const QColor typed(QString("#" + m_hex->text().trimmed().remove('#')));
        if (m_hex->isModified() && typed.isValid()) {
            setColour(QColor::fromRgb(typed.rgb()));
            Q_EMIT edited(QColor(m_wheel->colour()));
        }
        showHex();
        m_hex->clearFocus();
    });
    showHex();
}

void ColourPicker::setColour(const QColor& colour) {
    if (colour.rgb() == m_wheel->colour().rgb())
        return;
    m_wheel->setColour(colour);
    showHex();
}

void ColourPicker::addBeside(QWidget* widget) {
    m_beside->insertWidget(m_beside->count() - 2, widget);
}

void ColourPicker::showHex() {
    m_hex->setText(m_wheel->colour().name());
}

} // namespace spolvero
