#include "baking/features.h"
#include "composite/base_image.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/model_file.h"
#include "io/source_changes.h"
#include "main_window.h"
#include "rays/reloading.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>
#include <future>

namespace spolvero {
namespace {

constexpr std::chrono::milliseconds timeBetweenLooks(700);
/// For which files must rest before they count as whole.
constexpr int restingLooks = 2;

struct Look {
    std::weak_ptr<const Model> model;
    std::vector<FileStamp> stamps;
    std::optional<Path> changed;
};

/// Looks at the files now and then, since watches are lost when a program saves by renaming, and on network drives.
class Reloader : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Reloader)

public:
    explicit Reloader(MainWindow& window) : QObject(&window), m_window(window) {
        window.commands().add({.name = "reloadModel",
                               .text = tr("Reload Model"),
                               .place = Place::ModelSource,
                               .tip = tr("Reads the model's file again. Your paint follows new UVs and new faces."),
                               .enabled = [this] { return !model().sourceFiles.empty(); },
                               .run = [this] { reload(); }});
        window.commands().add({.name = "replaceModel",
                               .text = tr("Replace Model…"),
                               .place = Place::ModelSource,
                               .tip = tr("Moves your paint to the model in another file."),
                               .run = [this] { chooseReplacement(); }});
        connect(&window.editor(), &Editor::opened, this, [this] { startAfresh(); });
        auto* timer = new QTimer(this);
        connect(timer, &QTimer::timeout, this, &Reloader::look);
        timer->start(timeBetweenLooks);
    }

private:
    const Model& model() const { return *m_window.editor().document().model; }

    void reload() {
        if (!model().sourceFiles.empty())
            load(sourcePaths(model()).front(), tr("Reload Model"));
    }

    void chooseReplacement() {
        if (const std::optional<Path> path = chooseFile(&m_window, tr("Replace Model"), "model",
                                                        {nameFilter(tr("Models"), readableModelExtensions())}))
            load(*path, tr("Replace Model"));
    }

    void load(const Path& path, const QString& label) {
        m_window.jobs().start(
            tr("Moving the paint to %1…").arg(toQString(path.filename())), JobKind::Blocking,
            [old = m_window.editor().document(), path](const Progress& progress) {
                std::pair<Document, Notices> loaded;
                Notices& notices = loaded.second;
                loaded.first = withModel(old, readSettledModel(path, notices, progress.step(0, 0.2)), notices,
                                         progress.step(0.2, 0.9));
                prepareBaseImages(loaded.first, progress.step(0.9, 1));
                return loaded;
            },
            [this, path, label](const std::pair<Document, Notices>& loaded) {
                m_window.editor().edit(label, [&](Document& next) { next = loaded.first; });
                startAfresh();
                if (!m_window.notices().post(loaded.second))
                    m_window.notices().flash(tr("%1 was loaded.").arg(toQString(path.filename())));
            });
    }

    /// What was seen so far no longer counts.
    void startAfresh() {
        m_stamps.clear();
        m_looksAtRest = 0;
        if (m_offer)
            m_offer->close();
    }

    /// On another thread, since a drive may be slow to answer.
    void look() {
        if (m_looking.valid()) {
            if (m_looking.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
                return;
            consider(m_looking.get());
        }
        if (!m_window.editor().hasDocument())
            return;
        m_looking = std::async(std::launch::async, [watched = m_window.editor().document().model, earlier = m_stamps,
                                                    compares = m_looksAtRest + 1 == restingLooks] {
            Look seen{watched, stampsOf(sourcePaths(*watched))};
            if (compares && seen.stamps == earlier)
                seen.changed = firstChangedSource(*watched);
            return seen;
        });
    }

    void consider(Look seen) {
        if (seen.model.lock() != m_window.editor().document().model)
            return;
        if (seen.stamps != m_stamps)
            startAfresh();
        else
            ++m_looksAtRest;
        if (seen.changed) {
            m_offer = m_window.notices().post(tr("%1 has changed on disk.").arg(toQString(seen.changed->filename())),
                                              {{tr("Reload"), [this] { reload(); }}});
        }
        m_stamps = std::move(seen.stamps);
    }

    MainWindow& m_window;
    std::vector<FileStamp> m_stamps;
    int64_t m_looksAtRest = 0;
    std::future<Look> m_looking;
    QPointer<QWidget> m_offer;
};

} // namespace

void addReloading(MainWindow& window) {
    new Reloader(window);
}

} // namespace spolvero
