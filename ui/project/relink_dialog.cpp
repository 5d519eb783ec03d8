#include "project/relink_dialog.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/image_file.h"
#include "io/photo_links.h"
#include "main_window.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QPointer>
#include <QPushButton>

namespace spolvero {
namespace {

using Moves = std::map<std::string, std::string>;

class RelinkDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(RelinkDialog)

public:
    explicit RelinkDialog(MainWindow& window) : QDialog(&window), m_window(window) {
        setWindowTitle(tr("Relink Photos"));
        m_list->setTextElideMode(Qt::ElideLeft);
        m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* search = buttons->addButton(tr("Search a Folder…"), QDialogButtonBox::ActionRole);
        const QPushButton* locate = buttons->addButton(tr("Locate This Photo…"), QDialogButtonBox::ActionRole);
        search->setDefault(true);
        connect(search, &QPushButton::clicked, this, &RelinkDialog::searchFolder);
        connect(locate, &QPushButton::clicked, this, &RelinkDialog::locateOne);
        connect(m_list, &QListWidget::itemDoubleClicked, this, &RelinkDialog::locateOne);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(18, 18, 18, 14);
        layout->setSpacing(12);
        layout->addWidget(m_heading);
        layout->addWidget(m_list);
        layout->addWidget(buttons);
        resize(640, 380);
    }

    void run() {
        if (listMissing())
            exec();
    }

private:
    bool listMissing() {
        m_missing = surveyLinkedFiles(m_window.editor().document()).missing;
        m_list->clear();
        m_list->addItems(toQStrings({m_missing.begin(), m_missing.end()}));
        m_list->setCurrentRow(0);
        if (m_missing.empty())
            m_window.notices().flash(tr("All photos are in place."));
        return !m_missing.empty();
    }

    void searchFolder() {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Search a Folder"), lastFolder("photo"));
        if (folder.isEmpty())
            return;
        m_window.jobs().start(
            tr("Searching for photos…"), JobKind::Blocking,
            [missing = m_missing, folder = toPath(folder)](const Progress& progress) {
                return findMovedFiles(missing, folder, progress);
            },
            [dialog = QPointer(this)](const Moves& moves) {
                if (dialog)
                    dialog->relink(moves);
            });
    }

    void locateOne() {
        const std::string old = m_list->currentItem()->text().toStdString();
        const QString title = tr("Locate %1").arg(toQString(pathFromUtf8(old).filename()));
        if (const auto path = chooseFile(this, title, "photo", {nameFilter(tr("Photos"), readableImageExtensions())}))
            relink({{old, toUtf8(*path)}});
    }

    void relink(const Moves& moves) {
        Editor& editor = m_window.editor();
        const std::vector<Layer> before = editor.document().layers;
        editor.edit(tr("Relink Photos"), [&](Document& document) {
            forEachLinkedFile(document, [&](std::string& path, const SharedBytes&) {
                if (const auto move = moves.find(path); move != moves.end())
                    path = move->second;
            });
        });
        // They are the same photos, and a bake would fail while others are still missing.
        editor.catchUp([&](Document& document) {
            for (const Layer& layer : before)
                document.layer(layer.id)->needsBake = layer.needsBake;
        });
        m_heading->setText(tr("Found %1 of %2. These are still missing, or were found more than once:")
                               .arg(moves.size())
                               .arg(m_missing.size()));
        if (!listMissing())
            accept();
    }

    MainWindow& m_window;
    QLabel* m_heading = plainLabel(tr("These photos are no longer where they were:"));
    QListWidget* m_list = new QListWidget;
    std::set<std::string> m_missing;
};

} // namespace

void relinkPhotos(MainWindow& window) {
    RelinkDialog(window).run();
}

} // namespace spolvero
