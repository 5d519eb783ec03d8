#include "commands/open_commands.h"

#include "composite/base_image.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/camera_file.h"
#include "io/model_file.h"
#include "main_window.h"
#include "project/thumbnails.h"
#include "sample/sample.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QDir>
#include <QMenu>
#include <QStandardPaths>

namespace spolvero {
namespace {

struct Opened {
    Document document;
    Notices notices;
};

Opened readDocument(const Path& path, const Progress& progress) {
    Opened opened;
    opened.document =
        newDocument(std::make_shared<const Model>(readModel(path, opened.notices, {}, progress.step(0, 0.9))));
    prepareBaseImages(opened.document, progress.step(0.9, 1));
    return opened;
}

class OpenCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(OpenCommands)

public:
    explicit OpenCommands(MainWindow& window) : QObject(&window), m_window(window) {
        window.addFileKind({.description = tr("Models"),
                            .extensions = readableModelExtensions(),
                            .isDocument = true,
                            .open = [this](const Path& path) { openModel(path); }});
        Commands& commands = window.commands();
        commands.add({.name = "open",
                      .text = tr("Open…"),
                      .place = Place::FileOpen,
                      .icon = "open",
                      .shortcuts = "Ctrl+O",
                      .toolBar = OnToolBar::Icon,
                      .needsDocument = false,
                      .run = [this] { chooseDocument(); }});
        QMenu* recent = commands.addSubmenu(Place::FileOpen, tr("Open Recent"), false);
        connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecentFiles(*recent); });
        commands.add({.name = "openSample",
                      .text = tr("Open the Sample"),
                      .place = Place::FileOpen,
                      .needsDocument = false,
                      .run = [this] { openSample(); }});
    }

private:
    void chooseDocument() {
        QStringList filters;
        std::vector<std::string> all;
        for (const FileKind& kind : m_window.fileKinds()) {
            if (!kind.isDocument)
                continue;
            filters << nameFilter(kind.description, kind.extensions);
            all.append_range(kind.extensions);
        }
        if (filters.size() > 1)
            filters.prepend(nameFilter(tr("Models and projects"), all));
        if (const std::optional<Path> path = chooseFile(&m_window, tr("Open"), "model", filters))
            m_window.openFile(*path);
    }

    void listRecentFiles(QMenu& menu) {
        menu.clear();
        for (const QString& path : m_window.recentFiles().paths())
            menu.addAction(thumbnailOf(toPath(path)), QDir::toNativeSeparators(path).replace('&', "&&"), this,
                           [this, path] { m_window.openFile(toPath(path)); });
        if (menu.isEmpty())
            menu.addAction(tr("No Recent Files"))->setEnabled(false);
    }

    void openModel(const Path& path) {
        m_window.jobs().start(
            tr("Opening %1…").arg(toQString(path.filename())), JobKind::Blocking,
            [path](const Progress& progress) { return readDocument(path, progress); },
            [this, path](Opened opened) {
                show(std::move(opened), toQString(path.filename()));
                m_window.recentFiles().add(toQString(path));
                rememberFolder("model", toQString(path));
            });
    }

    void openSample() {
        if (!m_window.confirmDiscard())
            return;
        const Path folder = toPath(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)) / "sample";
        m_window.jobs().start(
            tr("Making the sample…"), JobKind::Blocking,
            [folder, name = tr("Sample photos").toStdString()](const Progress& progress) {
                std::filesystem::create_directories(folder);
                const SampleFiles files = writeSample(folder, progress.step(0, 0.9));
                Opened opened = readDocument(files.mesh, progress.step(0.9, 1));
                Layer& layer = opened.document.addLayer(name);
                layer.photos = PhotoSet{
                    importPhotos({files.cameras, files.photos, opened.document.model->mesh.origin}, opened.notices)};
                layer.needsBake = true;
                return opened;
            },
            [this](Opened opened) { show(std::move(opened), tr("Sample")); });
    }

    void show(Opened opened, const QString& name) {
        m_window.editor().open(std::move(opened.document), name);
        m_window.notices().post(opened.notices);
    }

    MainWindow& m_window;
};

} // namespace

void addOpenCommands(MainWindow& window) {
    new OpenCommands(window);
}

} // namespace spolvero
