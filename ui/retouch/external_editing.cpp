#include "base/error.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/form_dialog.h"
#include "dialogs/messages.h"
#include "gpu/headless_context.h"
#include "io/image_file.h"
#include "main_window.h"
#include "retouch/features.h"
#include "tools/view_capture.h"
#include "viewport/viewport.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

#include <QApplication>
#include <QDesktopServices>
#include <QFileSystemWatcher>
#include <QLineEdit>
#include <QProcess>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QUrl>

namespace spolvero {
namespace {

constexpr auto programKey = "externalEditor/program";
constexpr auto sideKey = "externalEditor/longestSide";
constexpr std::array sides{1024, 2048, 4096, 8192};

/// One picture of the view that is out with an image editor. Each save of it updates one layer.
class ExternalEdit : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ExternalEdit)

public:
    /// It lasts until another document is opened.
    ExternalEdit(MainWindow& window, View view)
        : QObject(&window), m_window(window), m_scene(window.editor().document()), m_view(std::move(view)),
          m_folder(QDir::temp().filePath("spolvero-view-XXXXXX")), m_file(m_folder.filePath("view.png")) {
        constexpr int quietMilliseconds = 400;
        m_folder.setAutoRemove(false);
        m_quiet.setSingleShot(true);
        m_quiet.setInterval(quietMilliseconds);
        connect(&m_quiet, &QTimer::timeout, this, &ExternalEdit::takeBack);
        connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_quiet, qOverload<>(&QTimer::start));
        connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_quiet, qOverload<>(&QTimer::start));
        connect(&window.editor(), &Editor::opened, this, &ExternalEdit::end);
    }

    /// Editors offer this folder for their own layered files, and those are the user's to keep.
    ~ExternalEdit() override {
        if (!m_folder.isValid())
            return;
        QFile::remove(m_file);
        QDir().rmdir(m_folder.path());
    }

    void send() {
        if (!m_folder.isValid()) {
            showError(&m_window, tr("No folder could be made for the picture: %1").arg(m_folder.errorString()));
            return end();
        }
        follow(m_window.jobs().start(
            tr("Taking a picture of the view…"), JobKind::Blocking,
            [document = m_scene, view = m_view, path = toPath(m_file)](const Progress& progress) {
                const HeadlessContext context;
                auto content =
                    std::make_shared<const Bytes>(encodeImage(unlitPictureOf(document, view, progress), path));
                writeFile(path, *content);
                return content;
            },
            [this](SharedBytes content) {
                m_original = std::move(content);
                m_taken = std::hash<Bytes>()(*m_original);
                m_watcher.addPaths({m_folder.path(), m_file});
                openEditor();
            }));
        m_scene.layers.clear();
    }

private:
    struct Result {
        size_t content = 0; // a hash
        std::optional<CanvasImages> pixels;
    };

    void follow(Job* job) {
        m_job = job;
        connect(job, &Job::ended, this, [this] {
            m_job = nullptr;
            if (!m_original)
                end();
        });
    }

    void end() {
        if (m_job)
            m_job->cancel();
        deleteLater();
    }

    void openEditor() {
        const QString setting = QSettings().value(programKey).toString().trimmed();
        QStringList words = QFileInfo(setting).isFile() ? QStringList{setting} : QProcess::splitCommand(setting);
        const bool opened = words.isEmpty() ? QDesktopServices::openUrl(QUrl::fromLocalFile(m_file))
                                            : QProcess::startDetached(words.first(), words.mid(1) << m_file);
        m_window.notices().post((opened ? tr("Edit %1 and save over it. What you change comes back as a layer.")
                                        : tr("The image editor did not start. Open %1 yourself and save over it."))
                                    .arg(m_file));
    }

    void takeBack() {
        if (m_job || m_waits)
            return m_quiet.start();
        // Many editors save by replacing the file, which ends its watch.
        if (!QFileInfo::exists(m_file))
            return;
        if (!m_watcher.files().contains(m_file))
            m_watcher.addPath(m_file);
        if (const Document& now = m_window.editor().document(); !hasTexelsOf(now)) {
            m_scene = now;
            m_scene.layers.clear();
        }
        Job* job = m_window.jobs().start(
            tr("Projecting the edited picture…"), JobKind::Background,
            [scene = m_scene, view = m_view, original = m_original, taken = m_taken,
             path = toPath(m_file)](const Progress& progress) {
                const Bytes content = readFile(path);
                Result result{std::hash<Bytes>()(content)};
                if (result.content == taken)
                    return result;
                const HeadlessContext context;
                result.pixels = projectedChanges(scene, view, decodeImage(*original, toUtf8(path)),
                                                 decodeImage(content, toUtf8(path)), progress);
                return result;
            },
            [this](const Result& result) { deliver(result); });
        job->keepFailureQuiet();
        connect(job, &Job::ended, this, [this, job] {
            // A file that is still being written will be read again.
            if (!job->failure().isEmpty() && !m_quiet.isActive())
                m_window.notices().post(job->failure());
        });
        follow(job);
    }

    /// An edit would cancel a stroke, and change the document under a dialog or a job, so it waits for those.
    void deliver(const Result& result) {
        m_waits = m_window.easel().isStroking() || QApplication::activeModalWidget() ||
                  std::ranges::contains(m_window.jobs().running(), JobKind::Blocking, &Job::kind);
        if (m_waits)
            return QTimer::singleShot(m_quiet.interval(), this, [this, result] { deliver(result); });
        if (!hasTexelsOf(m_window.editor().document()))
            return m_quiet.start();
        m_taken = result.content;
        if (result.pixels)
            apply(*result.pixels);
    }

    bool hasTexelsOf(const Document& document) const {
        return document.model == m_scene.model && document.sets == m_scene.sets;
    }

    void apply(const CanvasImages& pixels) {
        Editor& editor = m_window.editor();
        // The layer may have been undone, painted on or locked since. Its id may even be another's by now.
        const Layer* earlier = editor.document().layer(m_layer);
        const bool replaces = earlier && earlier->pixels == m_applied && !editor.document().locks(*earlier);
        if (!replaces && pixels.empty())
            return m_window.notices().flash(tr("The saved picture changes nothing on the model."));
        editor.edit(tr("Edit in Image Editor"), [&](Document& next) {
            if (!replaces)
                m_layer = insertLayer(next, {.name = tr("Edited view").toStdString()}, 0);
            next.layer(m_layer)->pixels = pixels;
        });
        m_applied = pixels;
        if (!replaces)
            editor.setActiveLayer(m_layer);
    }

    MainWindow& m_window;
    Document m_scene; // as when the picture was taken
    View m_view;
    QTemporaryDir m_folder;
    QString m_file;
    SharedBytes m_original;
    size_t m_taken = 0;
    LayerId m_layer = 0;
    CanvasImages m_applied;
    QFileSystemWatcher m_watcher;
    QTimer m_quiet;
    Job* m_job = nullptr;
    bool m_waits = false; // to deliver a result
};

class ExternalEditDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(ExternalEditDialog)

public:
    explicit ExternalEditDialog(MainWindow& window)
        : FormDialog(&window, tr("Edit the View in an Image Editor"), tr("Edit")) {
        setFixedWidth(fontMetrics().height() * 30);
        const QSettings settings;
        const auto chosen = std::ranges::find(sides, settings.value(sideKey, sides[2]).toInt());
        m_side = chosen == sides.end() ? 0 : static_cast<int>(chosen - sides.begin());
        QStringList sizes;
        for (const int side : sides) {
            const ivec2 size = viewResizedTo(window.toolViewport().navigator().view(), side).camera.lens->size();
            sizes << tr("%1 × %2 pixels").arg(size.x).arg(size.y);
        }

        form().addHint(tr("The view is written unlit, at 16 bits. Each time you save over that file, what you changed "
                          "is projected back onto a new layer."));
        form().addChoice({"externalSize", tr("Size")}, sizes, bindVariable(m_side));
        m_program->setObjectName("externalProgram");
        m_program->setPlaceholderText(tr("The desktop's own, or a command such as krita"));
        m_program->setText(settings.value(programKey).toString());
        auto* browse = new QPushButton(tr("File…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const std::optional<Path> path = chooseFile(this, tr("Image Editor"), "program", {}))
                m_program->setText(toQString(*path));
        });
        form().addHeading(tr("Image editor"));
        form().addRow({m_program, browse});
    }

    static void addCommand(MainWindow& window) {
        window.commands().add({.name = "editExternally",
                               .text = tr("Edit the View in an Image Editor…"),
                               .place = Place::EditClipboard,
                               .icon = "external",
                               .run = [&window] { run(window); }});
    }

private:
    static void run(MainWindow& window) {
        ExternalEditDialog dialog(window);
        if (!dialog.ask())
            return;
        const int side = sides.at(dialog.m_side);
        QSettings settings;
        settings.setValue(sideKey, side);
        settings.setValue(programKey, dialog.m_program->text());
        (new ExternalEdit(window, viewResizedTo(window.toolViewport().navigator().view(), side)))->send();
    }

    int m_side = 0;
    QLineEdit* m_program = new QLineEdit;
};

} // namespace

void addExternalEditing(MainWindow& window) {
    ExternalEditDialog::addCommand(window);
}

} // namespace spolvero
