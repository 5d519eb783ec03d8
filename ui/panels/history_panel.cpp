#include "panels/history_panel.h"

#include "conversions.h"
#include "main_window.h"
#include "theme.h"
#include "widgets/form.h"
#include "widgets/item_list.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

class HistoryPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(HistoryPanel)

public:
    explicit HistoryPanel(Editor& editor) : m_editor(editor) {
        m_list->setFocusPolicy(Qt::TabFocus);
        addWidget(m_list, 1);
        connect(&editor, &Editor::edited, this, &HistoryPanel::showSteps);
        connect(m_list, &QListWidget::currentRowChanged, this, [&editor](int row) {
            if (row >= 0)
                editor.goTo(row);
        });
    }

private:
    void showSteps() {
        const History& history = m_editor.history();
        const QSignalBlocker quiet(m_list);
        m_list->setRowCount(history.stateCount());
        for (size_t state = 0; state < history.stateCount(); ++state) {
            QListWidgetItem* item = m_list->item(static_cast<int>(state));
            const QString label = toQString(history.labelOf(state));
            item->setText(label.isEmpty() ? tr("Opened") : tr("%1. %2").arg(QString::number(state), label));
            item->setForeground(state > history.currentState() ? colours::disabledText : colours::text);
        }
        m_list->setCurrentRow(static_cast<int>(history.currentState()));
    }

    Editor& m_editor;
    ItemList* m_list = new ItemList("historyList");
};

} // namespace

void addHistoryPanel(MainWindow& window) {
    window.addPanel("historyPanel", HistoryPanel::tr("History"), new HistoryPanel(window.editor()), DockPlace::Left);
}

} // namespace spolvero
