#include "project/project_commands.h"

#include "dialogs/file_choosers.h"
#include "io/model_file.h"
#include "main_window.h"
#include "project/project_dialogs.h"
#include "project/project_session.h"
#include "project/relink_dialog.h"
#include "widgets/notice_board.h"

namespace spolvero {
namespace {

constexpr auto sessionName = "projectSession";

struct ProjectCommands {
    Q_DECLARE_TR_FUNCTIONS(ProjectCommands)

public:
    static void addOpening(MainWindow& window, ProjectSession& session) {
        window.addFileKind({.description = tr("Projects"),
                            .extensions = {std::string(projectExtension)},
                            .isDocument = true,
                            .open = [&session](const Path& path) { session.open(path); }});
        window.commands().add({.name = "new",
                               .text = tr("New from a Model…"),
                               .place = Place::FileOpen,
                               .shortcuts = "Ctrl+N",
                               .needsDocument = false,
                               .run = [&window] { chooseModel(window); }});
    }

    static void addSaving(MainWindow& window, ProjectSession& session) {
        Commands& commands = window.commands();
        commands.add({.name = "save",
                      .text = tr("Save"),
                      .place = Place::FileSave,
                      .icon = "save",
                      .shortcuts = "Ctrl+S",
                      .toolBar = OnToolBar::Icon,
                      .run = [&session] { session.save(); }});
        commands.add({.name = "saveAs",
                      .text = tr("Save As…"),
                      .place = Place::FileSave,
                      .shortcuts = "Ctrl+Shift+S",
                      .run = [&session] { session.saveAs(); }});
        commands.add({.name = "linkPhotos",
                      .text = tr("Save Photo Sets as Links"),
                      .place = Place::FileSave,
                      .tip = tr("Keeps imported photos out of the project file. Those already embedded stay so."),
                      .checked = [&session] { return session.linksPhotos(); },
                      .run = [&session] { session.setLinksPhotos(!session.linksPhotos()); }});
        commands.add({.name = "relinkPhotos", .text = tr("Relink Photos…"), .place = Place::FileSave, .run = [&window] {
                          relinkPhotos(window);
                      }});
        commands.add({.name = "recover",
                      .text = tr("Recover Unsaved Work…"),
                      .place = Place::FileSave,
                      .needsDocument = false,
                      .run = [&window] {
                          if (findRecoverableWork(recoveryFolder()).empty())
                              window.notices().flash(tr("There is no unsaved work to recover."));
                          else
                              offerRecovery(window);
                      }});
        window.setSaver([&session] { return session.saveAndWait(); });
        window.addCloseGuard([&session] { return session.waitForSave(); });
    }

private:
    static void chooseModel(MainWindow& window) {
        if (const auto path = chooseFile(&window, tr("New from a Model"), "model",
                                         {nameFilter(tr("Models"), readableModelExtensions())}))
            window.openFile(*path);
    }
};

} // namespace

void addProjectCommands(MainWindow& window) {
    auto* session = new ProjectSession(window);
    session->setObjectName(sessionName);
    ProjectCommands::addOpening(window, *session);
    ProjectCommands::addSaving(window, *session);
}

bool offerRecovery(MainWindow& window) {
    const std::vector<RecoverableWork> found = findRecoverableWork(recoveryFolder());
    const std::optional<RecoverableWork> work = found.empty() ? std::nullopt : chooseWorkToRecover(&window, found);
    if (!work || !window.confirmDiscard())
        return false;
    static_cast<ProjectSession*>(window.findChild<QObject*>(sessionName))->recover(*work);
    return true;
}

} // namespace spolvero
