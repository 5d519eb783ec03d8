#include "dialogs/shortcuts_dialog.h"

#include "commands/shortcuts.h"
#include "main_window.h"
#include "widgets/form.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

namespace spolvero {
namespace {

/// Reports the next key that is pressed in it.
class KeyCatcher : public QLineEdit {
public:
    explicit KeyCatcher(std::function<void(QKeyCombination)> caught) : m_caught(std::move(caught)) {
        setReadOnly(true);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const auto key = static_cast<Qt::Key>(event->key());
        if (key == Qt::Key_Escape)
            return event->ignore();
        if ((key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr || key == Qt::Key_Super_L ||
            key == Qt::Key_Super_R || key == Qt::Key_unknown || event->key() == 0)
            return;
        Qt::KeyboardModifiers modifiers = event->modifiers() & ~(Qt::KeypadModifier | Qt::GroupSwitchModifier);
        // Shift is already part of a sign such as "}".
        if (key > Qt::Key_Space && key < Qt::Key_Escape && !QChar::isLetter(key))
            modifiers &= ~Qt::ShiftModifier;
        m_caught(QKeyCombination(modifiers, key));
    }

private:
    std::function<void(QKeyCombination)> m_caught;
};

/// Changes take effect with OK.
class ShortcutsDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShortcutsDialog)

public:
    explicit ShortcutsDialog(MainWindow& window) : QDialog(&window) {
        setWindowTitle(tr("Shortcuts"));
        resize(600, 660);
        auto* search = new QLineEdit;
        search->setObjectName("shortcutSearch");
        search->setPlaceholderText(tr("Search for a command or a key"));
        m_tree->setObjectName("shortcutList");
        m_tree->setHeaderLabels({tr("Command"), tr("Menu"), tr("Keys")});
        m_tree->setRootIsDecorated(false);
        m_tree->header()->resizeSection(0, 250);
        m_tree->header()->resizeSection(1, 150);
        for (const QAction* menu : window.menuBar()->actions())
            listCommands(*menu->menu(), menu->iconText());
        for (const Row& row : m_rows)
            row.item->setSizeHint(0, {0, fontMetrics().height() + 8});
        m_catcher->setObjectName("shortcutKeys");
        m_catcher->setPlaceholderText(tr("Click here and press the new keys"));
        m_message->setWordWrap(true);
        m_message->setMinimumHeight(2 * fontMetrics().height());

        auto* keys = new QHBoxLayout(m_keysRow);
        keys->setContentsMargins({});
        keys->addWidget(m_catcher, 1);
        keys->addWidget(button(tr("None"), [this] { give({}); }));
        keys->addWidget(button(tr("Default"), [this] { offer(defaultShortcuts(*current().command)); }));
        m_take = button(tr("Use It Here"), [this] { give(Shortcuts(m_offered)); });
        auto* conflict = new QHBoxLayout;
        conflict->addWidget(m_message, 1);
        conflict->addWidget(m_take);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        buttons->addButton(button(tr("Restore All"), [this] { restoreAll(); }), QDialogButtonBox::ResetRole);
        auto* column = new QVBoxLayout(this);
        column->addWidget(search);
        column->addWidget(m_tree, 1);
        column->addWidget(m_keysRow);
        column->addLayout(conflict);
        column->addWidget(buttons);

        connect(search, &QLineEdit::textChanged, this, &ShortcutsDialog::filter);
        connect(m_tree, &QTreeWidget::currentItemChanged, this, &ShortcutsDialog::showKeys);
        connect(m_tree, &QTreeWidget::itemClicked, m_catcher, qOverload<>(&QWidget::setFocus));
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(this, &QDialog::accepted, this, [this] {
            for (const Row& row : m_rows)
                changeShortcuts(*row.command, row.keys);
        });
        showKeys();
    }

private:
    struct Row {
        QAction* command;
        Shortcuts keys;
        QTreeWidgetItem* item;
    };

    template <class Run>
    QPushButton* button(const QString& text, const Run& run) {
        auto* made = new QPushButton(text);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, run);
        return made;
    }

    void listCommands(const QMenu& menu, const QString& place) {
        for (QAction* action : menu.actions()) {
            if (action->menu())
                listCommands(*action->menu(), place + " › " + action->iconText());
            else if (takesShortcuts(*action) && !std::ranges::contains(m_rows, action, &Row::command))
                m_rows.push_back({action, action->shortcuts(), new QTreeWidgetItem(m_tree, {titleOf(*action), place})});
        }
    }

    Row& current() { return m_rows[m_tree->indexOfTopLevelItem(m_tree->currentItem())]; }

    void filter(const QString& words) {
        for (const Row& row : m_rows) {
            const QString all = row.item->text(0) + "\n" + row.item->text(1) + "\n" + row.item->text(2);
            row.item->setHidden(!all.contains(words.trimmed(), Qt::CaseInsensitive));
        }
    }

    void showKeys() {
        for (const Row& row : m_rows)
            row.item->setText(2, QKeySequence::listToString(row.keys, QKeySequence::NativeText));
        m_keysRow->setEnabled(m_tree->currentItem() != nullptr);
        m_message->setText(m_tree->currentItem() ? QString() : tr("Choose a command, and press its new keys."));
        m_take->hide();
    }

    void press(QKeyCombination keys) {
        const bool movesAbout = keys.key() >= Qt::Key_Left && keys.key() <= Qt::Key_PageDown;
        const bool confirms = keys.key() == Qt::Key_Return || keys.key() == Qt::Key_Enter;
        if ((!movesAbout && !confirms) || (keys.keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier)))
            return offer({keys});
        showKeys();
        m_message->setText(tr("The view needs that key. Hold Ctrl or Alt with it."));
    }

    void offer(const Shortcuts& keys) {
        for (const Row& other : m_rows) {
            const auto shared = std::ranges::find_first_of(keys, other.keys);
            if (&other == &current() || shared == keys.end())
                continue;
            m_offered = keys;
            m_message->setText(tr("%1 belongs to “%2”, which would lose it.")
                                   .arg(shared->toString(QKeySequence::NativeText), titleOf(*other.command)));
            return m_take->show();
        }
        give(keys);
    }

    void give(const Shortcuts& keys) {
        for (Row& row : m_rows)
            row.keys.removeIf([&](const QKeySequence& key) { return keys.contains(key); });
        current().keys = keys;
        showKeys();
    }

    void restoreAll() {
        for (Row& row : m_rows)
            row.keys = defaultShortcuts(*row.command);
        showKeys();
    }

    std::vector<Row> m_rows; // as the tree's
    Shortcuts m_offered;
    QTreeWidget* m_tree = new QTreeWidget;
    QWidget* m_keysRow = new QWidget;
    KeyCatcher* m_catcher = new KeyCatcher([this](QKeyCombination keys) { press(keys); });
    QLabel* m_message = plainLabel({}, "hint");
    QPushButton* m_take = nullptr;
};

} // namespace

void addShortcutEditing(MainWindow& window) {
    window.commands().add({.name = "editShortcuts",
                           .text = ShortcutsDialog::tr("Shortcuts…"),
                           .place = Place::EditSettings,
                           .needsDocument = false,
                           .run = [&window] { ShortcutsDialog(window).exec(); }});
}

} // namespace spolvero
