#include "tools/toolbox.h"

#include "main_window.h"
#include "viewport/viewport.h"
#include "widgets/form.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QLabel>
#include <QStatusBar>
#include <QToolBar>

namespace spolvero {

Toolbox::Toolbox(MainWindow& window)
    : QObject(&window), m_window(window), m_strip(new QToolBar(tr("Tools"))), m_hint(plainLabel({}, "hint")),
      m_menu(window.commands().addSubmenu(Place::EditTools, tr("Tools"))), m_options(new QWidget),
      m_dock(window.addPanel("toolPanel", tr("Tool"), m_options, DockPlace::LeftBottom)) {
    (new QVBoxLayout(m_options))->setContentsMargins({});
    m_strip->setObjectName("toolStrip");
    m_strip->setMovable(false);
    m_strip->setIconSize({24, 24});
    window.addToolBar(Qt::LeftToolBarArea, m_strip);
    m_strip->hide();
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_hint->setContentsMargins(8, 5, 0, 5);
    window.statusBar()->addPermanentWidget(m_hint, 1);

    connect(&window.editor(), &Editor::opened, this, [this] {
        m_strip->show();
        finishTask();
        refreshHint();
    });
}

void Toolbox::add(std::unique_ptr<Tool> tool, Command command, QWidget* options) {
    Tool* added = tool.get();
    command.submenu = m_menu;
    command.checked = [this, added] { return m_window.viewport().tool() == added; };
    command.run = [this, added] { select(added); };
    QAction* action = m_window.commands().add(command);
    m_strip->addAction(action);
    addTask(std::move(tool), action->iconText(), options);
    m_entries.back().isTask = false;
    if (!m_everydayTool)
        select(added);
}

void Toolbox::addTask(std::unique_ptr<Tool> tool, const QString& title, QWidget* options) {
    if (!options) {
        auto* form = new Form;
        form->addHint(tool->hint());
        options = form;
    }
    if (!options->parentWidget()) {
        m_options->layout()->addWidget(options);
        options->hide();
    }
    m_entries.push_back({std::move(tool), title, options});
}

void Toolbox::select(Tool* tool) {
    if (m_window.viewport().tool() == tool)
        return;
    const Entry& chosen = *std::ranges::find(m_entries, tool, [](const Entry& entry) { return entry.tool.get(); });
    for (const Entry& entry : m_entries) {
        if (entry.options != chosen.options)
            entry.options->hide();
    }
    chosen.options->show();
    m_dock->setWindowTitle(chosen.title);
    m_dock->toggleViewAction()->setText(tr("Tool"));
    if (chosen.isTask) {
        m_dock->show();
        m_dock->raise();
    } else {
        m_everydayTool = tool;
    }
    m_window.easel().cancelStroke();
    Tool* old = m_window.viewport().tool();
    m_window.viewport().setTool(tool);
    m_window.uvViewport().setTool(tool);
    if (old)
        old->deactivate();
    if (!tool->worksInUvView())
        m_window.setToolViewport(m_window.viewport());
    if (chosen.isTask && !tool->worksInUvView())
        m_window.viewport().show();
    tool->activate();
    m_window.toolViewport().setFocus();
    m_window.commands().refresh();
    refreshHint();
}

void Toolbox::finishTask() {
    select(m_everydayTool);
}

void Toolbox::applyHeldWork() {
    Q_EMIT applyingHeldWork();
    if (Tool* tool = m_window.viewport().tool(); tool->holdsWork())
        tool->confirm();
}

void Toolbox::refreshHint() {
    m_hint->setText(m_window.editor().hasDocument() ? m_window.viewport().tool()->hint() : QString());
}

} // namespace spolvero
