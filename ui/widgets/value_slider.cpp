#include "widgets/value_slider.h"

#include "theme.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QLocale>
#include <QPainter>
#include <QPainterPath>
#include <cmath>

namespace spolvero {

ValueSlider::ValueSlider(const QString& label, SliderRange range)
    : m_range(std::move(range)), m_value(m_range.least), m_field(new QLineEdit(this)) {
    setAccessibleName(label);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_field->hide();
    m_field->installEventFilter(this);
}

void ValueSlider::setValue(double value) {
    if (std::exchange(m_value, value) != value)
        update();
}

QSize ValueSlider::sizeHint() const {
    return {fontMetrics().height() * 7, fontMetrics().height() + 9};
}

double ValueSlider::shareOf(double value) const {
    value = std::clamp(value, m_range.least, m_range.most);
    if (m_range.logarithmic)
        return std::log(value / m_range.least) / std::log(m_range.most / m_range.least);
    return (value - m_range.least) / (m_range.most - m_range.least);
}

double ValueSlider::valueAt(double share) const {
    if (m_range.logarithmic)
        return m_range.least * std::pow(m_range.most / m_range.least, share);
    return std::lerp(m_range.least, m_range.most, share);
}

QString ValueSlider::number() const {
    QLocale digits = locale();
    digits.setNumberOptions(QLocale::OmitGroupSeparator);
    return digits.toString(m_value, 'f', m_range.decimals);
}

void ValueSlider::edit(double value) {
    const double steps = std::pow(10, m_range.decimals);
    value = std::clamp(std::round(value * steps) / steps, m_range.least, m_range.most);
    if (value == m_value)
        return;
    setValue(value);
    Q_EMIT edited(value);
}

void ValueSlider::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath outline;
    outline.addRoundedRect(rect(), 4, 4);
    painter.fillPath(outline, colours::well);

    const double from = shareOf(0) * width();
    const double to = shareOf(m_value) * width();
    const bool lit = isEnabled() && (underMouse() || hasFocus());
    painter.setClipRect(QRectF(from, 0, to - from, height()).normalized());
    painter.fillPath(outline, lit ? colours::selection : colours::control.lighter(isEnabled() ? 112 : 80));
    painter.setClipping(false);

    const QString amount = number() + m_range.unit;
    const QRect inside = rect().adjusted(8, 0, -8, 0);
    painter.setPen(palette().color(QPalette::Text));
    painter.drawText(inside, Qt::AlignVCenter,
                     fontMetrics().elidedText(accessibleName(), Qt::ElideRight, roomForLabel()));
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, amount);
}

int ValueSlider::roomForLabel() const {
    return width() - 24 - fontMetrics().horizontalAdvance(number() + m_range.unit);
}

void ValueSlider::mousePressEvent(QMouseEvent* event) {
    m_dragX = event->position().x();
    m_dragShare = shareOf(m_value);
    m_dragged = false;
}

void ValueSlider::mouseMoveEvent(QMouseEvent* event) {
    const double moved = event->position().x() - m_dragX;
    if (!event->buttons().testFlag(Qt::LeftButton) || (!m_dragged && std::abs(moved) < 3))
        return;
    m_dragged = true;
    m_dragX += moved;
    m_dragShare += moved / width() * (event->modifiers().testFlag(Qt::ShiftModifier) ? 0.1 : 1);
    m_dragShare = std::clamp(m_dragShare, 0.0, 1.0);
    edit(valueAt(m_dragShare));
}

void ValueSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (m_dragged)
        Q_EMIT finished();
    else if (event->button() == Qt::LeftButton)
        startTyping();
}

void ValueSlider::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return startTyping();
    if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
        return event->ignore();
    const double step = std::max(std::pow(10, -m_range.decimals), valueAt(shareOf(m_value) + 0.01) - m_value);
    edit(event->key() == Qt::Key_Left ? m_value - step : m_value + step);
    Q_EMIT finished();
}

bool ValueSlider::eventFilter(QObject*, QEvent* event) {
    if (m_field->isHidden())
        return false;
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Escape)
        m_field->clear();
    const bool leaves = key == Qt::Key_Escape || key == Qt::Key_Return || key == Qt::Key_Enter;
    if (leaves)
        m_field->clearFocus();
    if (leaves || event->type() == QEvent::FocusOut)
        finishTyping();
    return leaves;
}

void ValueSlider::startTyping() {
    m_field->setGeometry(rect());
    m_field->setText(number());
    m_field->selectAll();
    m_field->show();
    m_field->setFocus();
}

void ValueSlider::finishTyping() {
    m_field->hide();
    if (!m_field->isModified())
        return;
    m_field->setModified(false);
    const QString typed = m_field->text().remove(m_range.unit.trimmed()).trimmed();
    bool valid = false;
    double value = typed.toDouble(&valid);
    if (!valid)
        value = locale().toDouble(typed, &valid);
    if (valid && std::isfinite(value))
        edit(value);
    Q_EMIT finished();
}

} // namespace spolvero
