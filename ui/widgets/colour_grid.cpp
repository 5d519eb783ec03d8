#include "widgets/colour_grid.h"

#include "conversions.h"
#include "theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace spolvero {
namespace {
constexpr int rowHeight = 20;
} // namespace

ColourGrid::ColourGrid(const QString& name, const QString& tip) {
    setObjectName(name);
    setAccessibleName(tip);
    setToolTip(plainToolTip(tip));
    setFixedHeight(rowHeight);
}

void ColourGrid::setColours(std::vector<QColor> colours) {
    if (colours == m_colours)
        return;
    m_colours = std::move(colours);
    setFixedHeight(static_cast<int>(rowCount()) * rowHeight);
    update();
}

size_t ColourGrid::rowCount() const {
    return std::max<size_t>((m_colours.size() + columns - 1) / columns, 1);
}

QRectF ColourGrid::cell(size_t index) const {
    const int side = width() / columns;
    const auto at = static_cast<int>(index);
    return QRect(at % columns * side, at / columns * rowHeight, side, rowHeight);
}

void ColourGrid::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (size_t i = 0; i < rowCount() * columns; ++i) {
        painter.setBrush(i < m_colours.size() ? m_colours[i] : colours::well);
        painter.drawRoundedRect(cell(i).adjusted(0, 1, -2, -1), 3, 3);
    }
}

void ColourGrid::mousePressEvent(QMouseEvent* event) {
    for (size_t i = 0; i < m_colours.size(); ++i) {
        if (!cell(i).contains(event->position()))
            continue;
        if (event->button() == Qt::RightButton)
            Q_EMIT rightClicked(i);
        else
            Q_EMIT chosen(QColor(m_colours[i]));
        return;
    }
}

} // namespace spolvero
