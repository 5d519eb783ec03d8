#include "commands/commands.h"

#include "commands/shortcuts.h"
#include "editor.h"
#include "theme.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace spolvero {

Commands::Commands(QMainWindow& window, const Editor& editor)
    : QObject(&window), m_window(window), m_editor(editor), m_toolBar(window.addToolBar(tr("Commands"))) {
    m_toolBar->setObjectName("commandBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->hide();

    QAction* fileEnd = m_toolBar->addSeparator();
    QAction* editEnd = m_toolBar->addSeparator();
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    QAction* leftEnd = m_toolBar->addWidget(gap);
    QAction* cameraEnd = m_toolBar->addSeparator();

    const auto addMenu = [&](const QString& title, std::initializer_list<Place> places, QAction* toolBarEnd) {
        QMenu* menu = window.menuBar()->addMenu(title);
        for (const Place place : places)
            m_sections[place] = {menu, menu->addSeparator(), toolBarEnd};
    };
    using enum Place;
    addMenu(tr("&File"), {FileOpen, FileImport, FileSave, FileExport, FileQuit}, fileEnd);
    addMenu(tr("&Edit"), {EditHistory, EditClipboard, EditTools, EditBrush, EditSettings}, editEnd);
    addMenu(tr("&Select"), {SelectAll, SelectChange}, leftEnd);
    addMenu(tr("&Model"), {ModelUpright, ModelParts, ModelSource, ModelBake}, leftEnd);
    addMenu(tr("&Layer"), {LayerAdd, LayerStack, LayerMask, LayerContent}, leftEnd);
    addMenu(tr("&Photo"), {PhotoAdd, PhotoEdit, PhotoView}, leftEnd);
    addMenu(tr("S&cene"), {SceneShapes, SceneLighting}, leftEnd);
    addMenu(tr("&View"), {ViewPanes, ViewCamera, ViewShading}, nullptr);
    addMenu(tr("&Window"), {WindowPanels, WindowLayout}, nullptr);
    addMenu(tr("&Help"), {Help}, nullptr);
    m_sections[ViewPanes].toolBarEnd = m_toolBar->insertSeparator(cameraEnd);
    m_sections[PhotoView].toolBarEnd = m_sections[ViewCamera].toolBarEnd = cameraEnd;

    connect(&editor, &Editor::opened, m_toolBar, &QWidget::show);
    connect(&editor, &Editor::changed, this, &Commands::refresh);
}

QAction* Commands::add(const Command& command) {
    auto* action = new QAction(command.text, &m_window);
    action->setObjectName(command.name);
    action->setCheckable(command.checked != nullptr);
    if (!command.icon.isEmpty())
        action->setIcon(themeIcon(command.icon));
    Shortcuts keys = QKeySequence::listFromString(command.shortcuts);
    keys.removeAll(QKeySequence());
    setUpShortcuts(*action, keys, command.tip);

    connect(action, &QAction::triggered, this, [this, run = command.run] {
        run();
        refresh();
    });
    const auto update = [this, action, command] {
        const bool possible = m_editor.hasDocument() || !command.needsDocument;
        action->setEnabled(possible && (!command.enabled || command.enabled()));
        action->setChecked(possible && command.checked && command.checked());
    };
    connect(this, &Commands::refreshing, action, update);
    update();

    if (command.submenu)
        command.submenu->addAction(action);
    else
        add(command.place, action);
    if (command.toolBar != OnToolBar::No)
        m_toolBar->insertAction(m_sections[command.place].toolBarEnd, action);
    if (command.toolBar == OnToolBar::IconAndText)
        static_cast<QToolButton*>(m_toolBar->widgetForAction(action))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return action;
}

void Commands::add(Place place, QAction* action) {
    const Section& section = m_sections[place];
    section.menu->insertAction(section.menuEnd, action);
}

QMenu* Commands::addSubmenu(Place place, const QString& title, bool needsDocument) {
    auto* menu = new QMenu(title, m_sections[place].menu);
    add(place, menu->menuAction());
    menu->setEnabled(!needsDocument);
    connect(&m_editor, &Editor::opened, menu, [menu] { menu->setEnabled(true); });
    return menu;
}

QAction* Commands::find(const QString& name) const {
    return m_window.findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

void Commands::refresh() {
    Q_EMIT refreshing();
}

} // namespace spolvero
