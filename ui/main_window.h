#pragma once

#include "commands/commands.h"
#include "editor.h"
#include "io/files.h"
#include "jobs.h"
#include "recent_files.h"

#include <QMainWindow>

class QDockWidget;
class QSplitter;

namespace spolvero {

class BrushSettings;
class NoticeBoard;
class PhotoCache;
class SharedEasel;
class Toolbox;
class Viewport;

/// A kind of file that can be dropped on the window, named on the command line or chosen in a dialog.
struct FileKind {
    QString description;                 ///< For file dialogs, in the plural.
    std::vector<std::string> extensions; ///< Lower case, with their dots.
    /// Whether it replaces the document, and so is offered by Open. Other kinds need a document to join.
    bool isDocument = false;
    std::function<bool(const Path&)> alsoAccepts;
    /// For a document, called after the user has agreed to discard the open one.
    std::function<void(const Path&)> open;
};

/// Panels in the same place become tabs.
enum class DockPlace : uint8_t { Left, LeftBottom, RightTop, RightBottom };

/// The frame of the program. It knows no feature: each adds its own commands, panels and tools (window_features.cpp).
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    Editor& editor() { return m_editor; }
    Jobs& jobs() { return m_jobs; }
    RecentFiles& recentFiles() { return m_recentFiles; }
    Commands& commands() { return *m_commands; }
    SharedEasel& easel() { return *m_easel; }
    /// The 3D view.
    Viewport& viewport() { return *m_viewport; }
    Viewport& uvViewport() { return *m_uvViewport; }
    /// The one of those two from which the tool's events come, and in which its overlay is drawn.
    Viewport& toolViewport() { return *m_toolViewport; }
    void setToolViewport(Viewport& viewport);
    BrushSettings& brush() { return *m_brush; }
    Toolbox& toolbox() { return *m_toolbox; }
    NoticeBoard& notices() { return *m_notices; }
    PhotoCache& photoCache() { return *m_photoCache; }

    /// Shown, with scroll bars when needed, once a document is open.
    QDockWidget* addPanel(const QString& name, const QString& title, QWidget* content, DockPlace place);
    /// Opens the panel of that name and brings it to the front.
    void showPanel(const QString& name);

    /// Shares the middle of the window with the viewport whenever it is shown. It starts hidden.
    void addBesideViewport(QWidget* widget);

    void addFileKind(FileKind kind) { m_fileKinds.push_back(std::move(kind)); }
    const std::vector<FileKind>& fileKinds() const { return m_fileKinds; }
    /// Hands the file to the first kind that accepts it, or says why none does.
    void openFile(const Path& path);

    /// Asks what to do with unsaved work, if there is any. True when the document may be replaced.
    bool confirmDiscard();
    /// Adds Save to that question. It returns whether the work is now safe.
    void setSaver(std::function<bool()> save) { m_save = std::move(save); }
    /// The window stays open if a guard returns false.
    void addCloseGuard(std::function<bool()> guard) { m_closeGuards.push_back(std::move(guard)); }

    void resetLayout();

Q_SIGNALS:
    /// Before the question about unsaved work, so that a save under way can end first.
    void aboutToDiscard();
    /// The user has agreed to leave the window and its unsaved work.
    void closing();

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showPanels();

    Editor m_editor;
    RecentFiles m_recentFiles;
    Jobs m_jobs;
    Commands* m_commands;
    SharedEasel* m_easel;
    Viewport* m_viewport;
    Viewport* m_uvViewport;
    Viewport* m_toolViewport;
    BrushSettings* m_brush;
    PhotoCache* m_photoCache;
    QSplitter* m_stage = nullptr;
    Toolbox* m_toolbox = nullptr;
    NoticeBoard* m_notices = nullptr;
    std::map<DockPlace, std::vector<QDockWidget*>> m_panels;
    std::vector<FileKind> m_fileKinds;
    std::function<bool()> m_save;
    std::vector<std::function<bool()>> m_closeGuards;
};

} // namespace spolvero
