#pragma once

#include <QAction>
#include <functional>
#include <map>

class QMainWindow;
class QMenu;
class QToolBar;

namespace spolvero {

class Editor;

/// The sections of the menus, in order.
enum class Place : uint8_t {
    FileOpen,
    FileImport,
    FileSave,
    FileExport,
    FileQuit,
    EditHistory,
    EditClipboard,
    EditTools,
    EditBrush,
    EditSettings,
    SelectAll,
    SelectChange,
    ModelUpright,
    ModelParts,
    ModelSource,
    ModelBake,
    LayerAdd,
    LayerStack,
    LayerMask,
    LayerContent,
    PhotoAdd,
    PhotoEdit,
    PhotoView,
    SceneShapes,
    SceneLighting,
    ViewPanes,
    ViewCamera,
    ViewShading,
    WindowPanels,
    WindowLayout,
    Help,
};

enum class OnToolBar : uint8_t { No, Icon, IconAndText };

struct Command {
    QString name; ///< The action's object name, which never changes with the language.
    QString text;
    Place place = Place::Help;
    QString icon;
    QString shortcuts; ///< Such as "Ctrl+Shift+Z; Ctrl+Y".
    QString tip;
    OnToolBar toolBar = OnToolBar::No;
    QMenu* submenu = nullptr; ///< Holds the command in place of `place`.
    bool needsDocument = true;
    std::function<bool()> enabled; ///< Default: always.
    std::function<bool()> checked; ///< Makes the command a switch.
    std::function<void()> run;
};

/// The menu bar and the main tool bar, which features fill with their commands.
class Commands : public QObject {
    Q_OBJECT

public:
    Commands(QMainWindow& window, const Editor& editor);

    QAction* add(const Command& command);
    void add(Place place, QAction* action);
    QMenu* addSubmenu(Place place, const QString& title, bool needsDocument = true);
    /// Null when there is none.
    QAction* find(const QString& name) const;
    /// Asks each command whether it is enabled and checked. Happens by itself when the editor changes or a command
    /// runs.
    void refresh();

Q_SIGNALS:
    void refreshing();

private:
    struct Section {
        QMenu* menu = nullptr;
        QAction* menuEnd = nullptr;
        QAction* toolBarEnd = nullptr;
    };

    QMainWindow& m_window;
    const Editor& m_editor;
    QToolBar* m_toolBar;
    std::map<Place, Section> m_sections;
};

} // namespace spolvero
