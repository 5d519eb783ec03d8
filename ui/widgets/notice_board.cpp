#include "widgets/notice_board.h"

#include "conversions.h"
#include "dialogs/messages.h"
#include "theme.h"
#include "widgets/form.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QTimer>
#include <QToolButton>

namespace spolvero {

NoticeBoard::NoticeBoard(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSizeConstraint(QLayout::SetNoConstraint);
    parent->installEventFilter(this);
    hide();
}

QWidget* NoticeBoard::post(const QString& text, const std::vector<Remedy>& remedies) {
    constexpr int mostCards = 3;
    for (QWidget* old : cards()) {
        if (old->accessibleName() == text || cards().size() >= mostCards)
            old->close();
    }
    auto* card = new QFrame;
    card->setProperty("role", "notice");
    card->setAccessibleName(text);
    card->setAttribute(Qt::WA_DeleteOnClose);
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(12, 7, 6, 7);
    QLabel* label = plainLabel(text);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    row->addWidget(label, 1);
    for (const Remedy& remedy : remedies) {
        auto* button = new QPushButton(remedy.text);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, card, &QWidget::close);
        connect(button, &QPushButton::clicked, this,
                [this, apply = remedy.apply] { QTimer::singleShot(0, this, apply); });
    }
    auto* dismiss = new QToolButton;
    dismiss->setIcon(themeIcon("close"));
    dismiss->setToolTip(tr("Dismiss"));
    row->addWidget(dismiss);
    connect(dismiss, &QToolButton::clicked, card, &QWidget::close);

    layout()->addWidget(card);
    card->show();
    place();
    return card;
}

QWidget* NoticeBoard::post(const std::vector<std::string>& notices) {
    const QStringList lines = toQStrings(notices);
    if (lines.size() < 2)
        return lines.isEmpty() ? nullptr : post(lines.front());
    return post(lines.front(),
                {{tr("Show All %1").arg(lines.size()), [this, lines] { showList(window(), tr("Notices"), lines); }}});
}

void NoticeBoard::flash(const QString& text) {
    QTimer::singleShot(6000, post(text), &QWidget::close);
}

void NoticeBoard::clear() {
    for (QWidget* card : cards())
        card->close();
}

QStringList NoticeBoard::texts() const {
    QStringList list;
    for (const QWidget* card : cards())
        list << card->accessibleName();
    return list;
}

QList<QWidget*> NoticeBoard::cards() const {
    QList<QWidget*> list = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    list.removeIf([](const QWidget* card) { return card->isHidden(); });
    return list;
}

bool NoticeBoard::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest)
        place();
    return QWidget::event(event);
}

bool NoticeBoard::eventFilter(QObject*, QEvent* event) {
    if (event->type() == QEvent::Resize)
        place();
    return false;
}

void NoticeBoard::place() {
    constexpr int margin = 12;
    const int span = std::min(parentWidget()->width() - 2 * margin, 660);
    setGeometry((parentWidget()->width() - span) / 2, margin, span, std::max(0, layout()->heightForWidth(span)));
    setVisible(!cards().isEmpty());
    raise();
}

} // namespace spolvero
