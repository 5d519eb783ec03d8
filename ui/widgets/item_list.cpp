#include "widgets/item_list.h"

#include "theme.h"

#include <QPainter>

namespace spolvero {

ItemList::ItemList(const QString& name) {
    setObjectName(name);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTextElideMode(Qt::ElideMiddle);
    setVerticalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setUniformItemSizes(true);
    setMinimumHeight(fontMetrics().height() * 3);
}

void ItemList::setRowCount(size_t rows) {
    while (static_cast<size_t>(count()) > rows)
        delete takeItem(count() - 1);
    while (static_cast<size_t>(count()) < rows) {
        auto* added = new QListWidgetItem;
        added->setFlags(added->flags().setFlag(Qt::ItemIsEditable, m_allowsRenaming));
        addItem(added);
    }
}

void ItemList::paintEvent(QPaintEvent* event) {
    QListWidget::paintEvent(event);
    if (count() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours::dimText);
    painter.drawText(viewport()->rect().adjusted(14, 0, -14, 0), Qt::AlignCenter | Qt::TextWordWrap, m_placeholder);
}

} // namespace spolvero
