#include "commands/export_command.h"

#include "bake/photo_bake.h"
#include "conversions.h"
#include "dialogs/export_dialog.h"
#include "dialogs/file_choosers.h"
#include "dialogs/messages.h"
#include "gpu/headless_context.h"
#include "io/export.h"
#include "io/image_file.h"
#include "main_window.h"
#include "tools/toolbox.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QDir>
#include <set>

namespace spolvero {
namespace {

/// The window's own bakes may still be running, or may have been cancelled.
Notices bakeAndExport(Document document, const ExportSettings& settings, bool mayReplaceSources,
                      const Progress& progress) {
    const HeadlessContext context;
    const double baking = std::ranges::any_of(document.layers, &Layer::needsBake) ? 0.6 : 0;
    bakeOutdatedLayers(document, readPhoto, progress.step(0, baking));
    return exportDocument(document, pathFromUtf8(settings.path), settings.options, progress.step(baking, 1),
                          mayReplaceSources);
}

QString listOf(const std::vector<Path>& files) {
    constexpr size_t mostLines = 8;
    QStringList lines;
    for (size_t i = 0; i < std::min(files.size(), mostLines); ++i)
        lines << toQString(files[i].filename());
    if (files.size() > mostLines)
        lines << "…";
    return lines.join('\n');
}

class ExportCommand : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ExportCommand)

public:
    explicit ExportCommand(MainWindow& window) : QObject(&window), m_window(window) {
        window.commands().add(
            {.name = "export",
             .text = tr("Export…"),
             .place = Place::FileExport,
             .icon = "export",
             .shortcuts = "Ctrl+E",
             .tip = tr("Writes the textures, the model with its textures, the layers or the UV layout."),
             .toolBar = OnToolBar::IconAndText,
             .enabled = [this] { return !m_job; },
             .run = [this] { chooseSettings(); }});
        window.commands().add({.name = "exportAgain",
                               .text = tr("Export Again"),
                               .place = Place::FileExport,
                               .shortcuts = "Ctrl+Shift+E",
                               .tip = tr("Repeats the last export."),
                               .enabled = [this] { return !m_job; },
                               .run = [this] { m_settings ? start() : chooseSettings(); }});
        window.addCloseGuard([this] {
            return !m_job || confirm(&m_window, tr("An export is still running."),
                                     tr("If you quit now, it will write nothing."), tr("Quit"));
        });
        connect(&window.editor(), &Editor::opened, this, [this] {
            m_settings = m_window.editor().document().exportSettings;
            m_written.clear();
        });
        // Undo goes back to documents from before the settings were chosen.
        connect(&window.editor(), &Editor::edited, this, &ExportCommand::keepSettingsInDocument);
    }

private:
    void keepSettingsInDocument() {
        if (m_window.editor().document().exportSettings != m_settings)
            m_window.editor().catchUp([&](Document& document) { document.exportSettings = m_settings; });
    }

    void chooseSettings() {
        m_window.toolbox().applyHeldWork();
        ExportSettings first;
        const QString name = QFileInfo(m_window.editor().name()).completeBaseName() + "_painted.png";
        first.path = QDir(lastFolder("export")).filePath(name).toStdString();
        ExportDialog dialog(&m_window, m_window.editor().document(), m_settings ? *m_settings : first);
        if (dialog.exec() != QDialog::Accepted)
            return;
        m_settings = std::make_shared<const ExportSettings>(dialog.settings());
        keepSettingsInDocument();
        rememberFolder("export", toQString(m_settings->path));
        start();
    }

    void start() {
        m_window.toolbox().applyHeldWork();
        try {
            const Document document = m_window.editor().document();
            const std::vector<Path> files =
                planExport(document, pathFromUtf8(m_settings->path), m_settings->options).files;
            const std::vector<Path> sources = sourcesAmong(document, files);
            if (sources.empty()
                    ? mayReplace(files)
                    : confirm(&m_window, tr("This would replace original files of the model or its photos:"),
                              listOf(sources), tr("Replace the Originals")))
                startJob(document, files, !sources.empty());
        } catch (const Error& error) {
            showError(&m_window, QString::fromUtf8(error.what()));
        }
    }

    /// Asks only about files that were not exported since the project was opened: its settings may be a stranger's.
    bool mayReplace(std::vector<Path> files) {
        std::erase_if(
            files, [&](const Path& file) { return m_written.contains(file) || !QFileInfo::exists(toQString(file)); });
        return files.empty() ||
               confirm(&m_window, tr("Replace what is already in %1?").arg(toQString(files.front().parent_path())),
                       listOf(files), tr("Replace"));
    }

    void startJob(const Document& document, const std::vector<Path>& files, bool mayReplaceSources) {
        const Path path = pathFromUtf8(m_settings->path);
        const QString summary = files.size() == 1
                                    ? tr("Exported %1").arg(toQString(files.front()))
                                    : tr("Exported %n file(s) to %1", nullptr, static_cast<int>(files.size()))
                                          .arg(toQString(path.parent_path()));
        m_job = m_window.jobs().start(
            tr("Exporting %1…").arg(toQString(path.filename())), JobKind::Background,
            [document, settings = m_settings, mayReplaceSources](const Progress& progress) {
                return bakeAndExport(document, *settings, mayReplaceSources, progress);
            },
            [this, summary, files](const Notices& notices) {
                m_written.insert(files.begin(), files.end());
                m_window.notices().flash(summary);
                m_window.notices().post(notices);
            });
        connect(m_job, &Job::ended, this, [this] {
            m_job = nullptr;
            m_window.commands().refresh();
        });
    }

    MainWindow& m_window;
    Job* m_job = nullptr;
    std::shared_ptr<const ExportSettings> m_settings;
    std::set<Path> m_written;
};

} // namespace

void addExportCommand(MainWindow& window) {
    new ExportCommand(window);
}

} // namespace spolvero
