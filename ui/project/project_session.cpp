#include "project/project_session.h"

#include "composite/base_image.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/messages.h"
#include "io/photo_links.h"
#include "main_window.h"
#include "project/project_dialogs.h"
#include "project/relink_dialog.h"
#include "project/thumbnails.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QEventLoop>
#include <QScopeGuard>
#include <QStandardPaths>
#include <condition_variable>
#include <mutex>

namespace spolvero {
namespace {

using namespace std::chrono_literals;

constexpr auto journalInterval = 2s;
constexpr auto journalIntervalAfterFailure = 30s;
constexpr int journalPictureMilliseconds = 30'000;
/// From this size on, the user is asked whether to embed photos.
constexpr uintmax_t largePhotoSetBytes = 500'000'000;

} // namespace

Path recoveryFolder() {
    return toPath(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
}

/// Lets jobs use the file one at a time, in the order in which they were asked for.
class ProjectSession::Store : public std::enable_shared_from_this<Store> {
public:
    /// Takes a place in the queue now. The returned work waits for it.
    template <class Use>
    auto inTurn(Use use) {
        return [store = shared_from_this(), turn = m_turnsGiven++, use = std::move(use)](const Progress& progress) {
            std::unique_lock lock(store->m_mutex);
            store->m_turnEnded.wait(lock, [&] { return store->m_turnsEnded == turn; });
            const auto endTurn = qScopeGuard([&] {
                ++store->m_turnsEnded;
                store->m_turnEnded.notify_all();
            });
            return use(store->m_file, progress);
        };
    }

private:
    ProjectFile m_file{recoveryFolder()};
    std::mutex m_mutex;
    std::condition_variable m_turnEnded;
    uint64_t m_turnsGiven = 0, m_turnsEnded = 0;
};

struct ProjectSession::Opened {
    std::shared_ptr<Store> store;
    Document document;
    Path path;
    Notices damage;
    bool linksPhotos = false;
    size_t missingPhotos = 0;
};

ProjectSession::ProjectSession(MainWindow& window)
    : QObject(&window), m_window(window), m_store(std::make_shared<Store>()) {
    connect(&window.editor(), &Editor::opened, this, &ProjectSession::startAfresh);
    connect(&window, &MainWindow::closing, this, [this] {
        m_journalTimer.stop();
        discardJournal();
    });
    connect(&window.editor(), &Editor::documentChanged, this, &ProjectSession::noticeNewBakes);
    connect(&window, &MainWindow::aboutToDiscard, this, &ProjectSession::waitForSave);
    connect(&m_journalTimer, &QTimer::timeout, this, &ProjectSession::keepJournal);
}

void ProjectSession::startAfresh() {
    discardJournal();
    m_store = std::make_shared<Store>();
    m_path.clear();
    m_savedLayers.clear();
    m_isDamaged = m_linksPhotos = m_photoStorageIsChosen = m_savesAgain = false;
    m_journalPictureAge.invalidate();
    m_journalTimer.start(journalInterval);
}

/// A bake is no edit, but the file needs its pixels to show them when the photos are away.
void ProjectSession::noticeNewBakes() {
    Editor& editor = m_window.editor();
    if (!m_path.empty() && !editor.isModified() &&
        !std::ranges::equal(editor.document().layers, m_savedLayers, {}, &Layer::pixels, &Layer::pixels))
        editor.setSavedRevision(std::nullopt);
}

void ProjectSession::open(const Path& path) {
    load(toQString(path.filename()), false,
         [path](ProjectFile& file, const Progress& progress) { return file.open(path, progress); });
}

void ProjectSession::recover(const RecoverableWork& work) {
    load(work.project.empty() ? toQString(work.title) : toQString(work.project.filename()), true,
         [work](ProjectFile& file, const Progress& progress) { return file.recover(work, progress); });
}

void ProjectSession::load(const QString& name, bool isRecovery,
                          const std::function<Document(ProjectFile&, const Progress&)>& read) {
    const auto store = std::make_shared<Store>();
    const auto work = store->inTurn([store, read](ProjectFile& file, const Progress& progress) {
        const Document document = read(file, progress.step(0, 0.9));
        prepareBaseImages(document, progress.step(0.9, 1));
        return Opened{store,         document,           file.path(),
                      file.damage(), file.linksPhotos(), surveyLinkedFiles(document).missing.size()};
    });
    m_window.jobs().start(tr("Opening %1…").arg(name), JobKind::Blocking, work,
                          [=, this](const Opened& opened) { show(opened, name, isRecovery); });
}

void ProjectSession::show(const Opened& opened, const QString& name, bool isRecovery) {
    m_window.editor().open(opened.document, name);
    m_store = opened.store;
    m_path = opened.path;
    m_savedLayers = opened.document.layers;
    m_isDamaged = !opened.damage.empty();
    m_photoStorageIsChosen = m_linksPhotos = opened.linksPhotos;
    m_hasJournal = isRecovery;
    if (isRecovery) {
        m_journalledRevision = m_window.editor().history().revision();
        m_window.editor().setSavedRevision(std::nullopt);
        urgeSaving(tr("This work was recovered, and is not saved yet."));
    }
    m_window.commands().refresh();
    if (!m_path.empty()) {
        m_window.recentFiles().add(toQString(m_path));
        rememberFolder("project", toQString(m_path));
    }
    if (opened.missingPhotos > 0) {
        m_window.notices().post(
            tr("Linked photos are missing: %1. What was baked from them still shows.").arg(opened.missingPhotos),
            {{tr("Relink…"), [this] { relinkPhotos(m_window); }}});
    }
    if (m_isDamaged && offerToSaveSalvage(&m_window, name, opened.damage))
        saveAs();
}

void ProjectSession::urgeSaving(const QString& reason) {
    m_saveReminder = m_window.notices().post(reason, {{tr("Save"), [this] { save(); }}});
}

void ProjectSession::setLinksPhotos(bool links) {
    m_linksPhotos = links;
    m_photoStorageIsChosen = true;
    m_window.editor().setSavedRevision(std::nullopt);
}

bool ProjectSession::settlePhotoStorage() {
    const uintmax_t bytes = m_photoStorageIsChosen ? 0 : surveyLinkedFiles(m_window.editor().document()).bytes;
    if (bytes < largePhotoSetBytes)
        return true;
    const std::optional<bool> links = askWhetherToLinkPhotos(&m_window, bytes);
    if (links)
        setLinksPhotos(*links);
    return links.has_value();
}

void ProjectSession::save() {
    m_window.toolbox().applyHeldWork();
    if (m_saving)
        m_savesAgain = true;
    else if (m_path.empty() || m_isDamaged)
        saveAs();
    else if (settlePhotoStorage())
        write(m_path, false);
}

void ProjectSession::saveAs() {
    m_window.toolbox().applyHeldWork();
    waitForSave();
    Path suggestion = m_path;
    if (m_isDamaged && !m_path.empty())
        suggestion.replace_filename(toPath(tr("%1 (salvaged)").arg(toQString(m_path.stem()))) += projectExtension);
    const std::optional<Path> path = chooseProjectName(&m_window, suggestion, m_window.editor().name());
    if (path && settlePhotoStorage())
        write(*path, true);
}

bool ProjectSession::saveAndWait() {
    // A finishing bake or a quick edit can slip in before the progress dialog shows.
    for (waitForSave(); m_window.editor().isModified();) {
        save();
        if (!m_saving || !waitForSave())
            return false;
    }
    return true;
}

bool ProjectSession::waitForSave() {
    if (!m_saving)
        return true;
    while (m_saving) {
        QEventLoop loop;
        connect(m_saving, &Job::ended, &loop, &QEventLoop::quit);
        m_saving->makeBlocking();
        loop.exec();
    }
    return m_lastSaveSucceeded;
}

void ProjectSession::write(const Path& path, bool replaces) {
    struct Outcome {
        Notices notices;
        bool metChanges = false;
    };
    const auto work =
        m_store->inTurn([path, replaces, document = m_window.editor().document(), links = m_linksPhotos,
                         picture = m_window.viewport().picture()](ProjectFile& file, const Progress& progress) {
            const ProjectSaveOptions options{.linkPhotos = links, .thumbnail = encodeThumbnail(picture)};
            Outcome outcome;
            try {
                if (replaces)
                    file.saveAs(path, document, outcome.notices, options, progress);
                else if (file.path() == path)
                    file.save(document, outcome.notices, options, progress);
                else // A Save As was cancelled too late to stop it, so what is at the old path is unknown.
                    outcome.metChanges = true;
            } catch (const ProjectChanged&) {
                outcome.metChanges = true;
            }
            return outcome;
        });
    const auto done = [this, path, store = m_store, layers = m_window.editor().document().layers,
                       revision = m_window.editor().history().revision()](const Outcome& outcome) {
        m_saving = nullptr;
        if (outcome.metChanges)
            return store == m_store
                       ? resolveConflict()
                       : showError(&m_window, tr("%1 was not saved, because another window or program has changed it.")
                                                  .arg(toQString(path)));
        m_lastSaveSucceeded = true;
        m_window.recentFiles().add(toQString(path));
        if (store != m_store)
            return;
        m_path = path;
        m_savedLayers = layers;
        m_isDamaged = m_hasJournal = false;
        m_journalledRevision.reset();
        m_window.editor().setName(toQString(path.filename()));
        m_window.editor().setSavedRevision(revision);
        if (m_saveReminder)
            m_saveReminder->close();
        m_window.notices().post(outcome.notices);
        m_window.notices().flash(tr("Saved %1").arg(toQString(path.filename())));
        if (std::exchange(m_savesAgain, false))
            save();
    };
    m_lastSaveSucceeded = false;
    Job* job = m_saving =
        m_window.jobs().start(tr("Saving %1…").arg(toQString(path.filename())), JobKind::Background, work, done);
    connect(job, &Job::ended, this, [this, job, store = m_store] {
        // A cancelled save may have finished all the same, changed the file and taken the journal with it.
        m_journalledRevision.reset();
        if (job->isCancelled() && store == m_store)
            m_window.editor().setSavedRevision(std::nullopt);
        if (m_saving == job) {
            m_saving = nullptr;
            m_savesAgain = false;
        }
    });
}

void ProjectSession::resolveConflict() {
    m_savesAgain = false;
    const Conflict answer = askAboutConflict(&m_window, toQString(m_path.filename()));
    if (answer == Conflict::SaveAs)
        saveAs();
    else if (answer == Conflict::Overwrite)
        write(m_path, true);
}

void ProjectSession::keepJournal() {
    const Editor& editor = m_window.editor();
    if (m_journalling || m_saving)
        return;
    const std::optional<Document> withStroke = m_window.easel().documentWithStroke();
    if (!withStroke && !editor.isModified())
        return discardJournal();
    if (!withStroke && m_journalledRevision == editor.history().revision())
        return;
    // A frame can be slow, so the picture is seldom renewed, and never under the pen.
    if (!withStroke && (!m_journalPictureAge.isValid() || m_journalPictureAge.hasExpired(journalPictureMilliseconds))) {
        m_journalPicture = m_window.viewport().picture();
        m_journalPictureAge.start();
    }
    const auto work = m_store->inTurn([document = withStroke.value_or(editor.document()),
                                       picture = m_journalPictureAge.isValid() ? m_journalPicture : QImage()](
                                          ProjectFile& file, const Progress& progress) {
        file.writeJournal(document, encodeThumbnail(picture), progress);
        return true;
    });
    m_hasJournal = true;
    m_journalledRevision = withStroke ? std::nullopt : std::optional(editor.history().revision());
    Job* job = m_journalling = m_window.jobs().start({}, JobKind::Quiet, work, [](bool) {});
    connect(job, &Job::ended, this, [this, job] {
        const bool failed = !job->failure().isEmpty();
        m_journalTimer.setInterval(failed ? journalIntervalAfterFailure : journalInterval);
        if (!failed)
            return;
        m_journalledRevision.reset();
        urgeSaving(tr("Unsaved work is not protected against a crash. %1").arg(job->failure()));
    });
}

void ProjectSession::discardJournal() {
    m_journalledRevision.reset();
    if (!std::exchange(m_hasJournal, false))
        return;
    if (m_journalling)
        m_journalling->cancel();
    const auto work = m_store->inTurn([](ProjectFile& file, const Progress&) {
        file.discardJournal();
        return true;
    });
    m_window.jobs().start({}, JobKind::Quiet, work, [](bool) {});
}

} // namespace spolvero
