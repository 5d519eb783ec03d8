#include "commands/export_command.h"

#include "bake/photo_bake.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/messages.h"
#include "gpu/headless_context.h"
#include "io/export.h"
#include "io/image_file.h"
#include "main_window.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace spolvero {
namespace {

/// The window's own bakes may still be running, or may have been cancelled.
Notices bakeAndExport(Document document, const Path& path, const ExportOptions& options, const Progress& progress) {
    const HeadlessContext context;
    const double baking = std::ranges::any_of(document.layers, &Layer::needsBake) ? 0.6 : 0;
    bakeOutdatedLayers(document, readPhoto, progress.step(0, baking));
    exportDocument(document, path, options, progress.step(baking, 1));
    return exportNotices(document, path);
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
        window.commands().add({.name = "export",
                               .text = tr("Export…"),
                               .place = Place::FileExport,
                               .icon = "export",
                               .shortcuts = "Ctrl+E; Ctrl+Shift+E",
                               .tip = tr("Writes the textures, or the model with its textures."),
                               .toolBar = OnToolBar::IconAndText,
                               .enabled = [this] { return !m_job; },
                               .run = [this] { chooseTarget(); }});
        window.addCloseGuard([this] {
            return !m_job || confirm(&m_window, tr("An export is still running."),
                                     tr("If you quit now, it will write nothing."), tr("Quit"));
        });
        connect(&window.editor(), &Editor::opened, this, [this] { m_lastTarget.clear(); });
    }

private:
    struct Format {
        QString description;
        std::vector<std::string> extensions;
        std::optional<SampleType> sampleType;

        QString filter() const { return nameFilter(description, extensions); }
    };

    void chooseTarget() {
        const std::vector<Format> formats{{tr("PNG texture"), {".png"}},
                                          {tr("PNG texture, 16 bits"), {".png"}, SampleType::Short},
                                          {tr("JPEG texture"), {".jpg", ".jpeg"}},
                                          {tr("TIFF texture"), {".tif", ".tiff"}},
                                          {tr("TIFF texture, 16 bits"), {".tif", ".tiff"}, SampleType::Short},
                                          {tr("OpenEXR texture"), {".exr"}},
                                          {tr("Targa texture"), {".tga"}},
                                          {tr("Textured OBJ model"), {".obj"}}};
        QStringList filters;
        for (const Format& format : formats)
            filters << format.filter();
        QFileDialog dialog(&m_window, tr("Export"), lastFolder("export"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        // One name can stand for several files, so the question about replacing them is ours.
        dialog.setOption(QFileDialog::DontConfirmOverwrite);
        dialog.setLabelText(QFileDialog::Accept, tr("Export"));
        dialog.setNameFilters(filters);
        dialog.selectNameFilter(m_lastFilter);
        dialog.selectFile(m_lastTarget.isEmpty() ? QFileInfo(m_window.editor().name()).completeBaseName() + "_painted"
                                                 : m_lastTarget);
        if (dialog.exec() != QDialog::Accepted)
            return;

        m_lastFilter = dialog.selectedNameFilter();
        const Format& format = formats[std::max<qsizetype>(0, filters.indexOf(m_lastFilter))];
        Path path = toPath(dialog.selectedFiles().front());
        if (!canExportTo(path))
            path += format.extensions.front();
        m_lastTarget = toQString(path);
        rememberFolder("export", m_lastTarget);
        const bool isOfFormat = std::ranges::count(format.extensions, lowerCaseExtension(path)) > 0;
        try {
            start(path, {.sampleType = isOfFormat ? format.sampleType : std::nullopt});
        } catch (const Error& error) {
            showError(&m_window, QString::fromUtf8(error.what()));
        }
    }

    void start(const Path& path, ExportOptions options) {
        const Document document = m_window.editor().document();
        const std::vector<Path> files = exportedFiles(document, path);
        const std::vector<Path> sources = sourcesAmong(document, files);
        std::vector<Path> existing = files;
        std::erase_if(existing, [](const Path& file) { return !QFileInfo::exists(toQString(file)); });
        options.mayReplaceSources = !sources.empty();
        if (options.mayReplaceSources) {
            if (!confirm(&m_window, tr("This would replace original files of the model or its photos:"),
                         listOf(sources), tr("Replace the Originals")))
                return;
        } else if (!existing.empty() &&
                   !confirm(&m_window, tr("Replace what is already there?"), listOf(existing), tr("Replace"))) {
            return;
        }

        const QString summary = files.size() == 1
                                    ? tr("Exported %1").arg(toQString(files.front()))
                                    : tr("Exported %n file(s) to %1", nullptr, static_cast<int>(files.size()))
                                          .arg(toQString(path.parent_path()));
        m_job = m_window.jobs().start(
            tr("Exporting %1…").arg(toQString(path.filename())), JobKind::Background,
            [document, path, options](const Progress& progress) {
                return bakeAndExport(document, path, options, progress);
            },
            [this, summary](const Notices& notices) {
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
    QString m_lastFilter;
    QString m_lastTarget;
};

} // namespace

void addExportCommand(MainWindow& window) {
    new ExportCommand(window);
}

} // namespace spolvero
