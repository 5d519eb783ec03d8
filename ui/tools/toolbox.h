#pragma once

#include "commands/commands.h"
#include "viewport/tool.h"

#include <memory>

class QDockWidget;
class QLabel;

namespace spolvero {

class Form;
class MainWindow;

/// The strip of tools, the panel with the current one's options, and its hint in the status bar.
class Toolbox : public QObject {
    Q_OBJECT

public:
    explicit Toolbox(MainWindow& window);

    /// A tool with a button and a command, of which `submenu`, `checked` and `run` are set here.
    /// The first one is current at the start. Tools may share their options, or have none.
    void add(std::unique_ptr<Tool> tool, Command command, QWidget* options = nullptr);
    /// A tool for one task, which its feature selects and which ends with `finishTask`.
    void addTask(std::unique_ptr<Tool> tool, const QString& title, QWidget* options = nullptr);

    void select(Tool* tool);
    /// Back to the last tool that has a button.
    void finishTask();
    /// Puts a decal or a paste that is being placed into the document, as before saving it.
    void applyHeldWork();
    /// Call it when the current tool's hint has changed.
    void refreshHint();

Q_SIGNALS:
    /// For a control that holds some too.
    void applyingHeldWork();

private:
    struct Entry {
        std::unique_ptr<Tool> tool;
        QString title;
        QWidget* options = nullptr;
        bool isTask = true;
    };

    MainWindow& m_window;
    std::vector<Entry> m_entries;
    Tool* m_everydayTool = nullptr;
    QToolBar* m_strip;
    QLabel* m_hint;
    QMenu* m_menu;
    QWidget* m_options;
    QDockWidget* m_dock;
};

} // namespace spolvero
