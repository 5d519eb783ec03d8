#include "dialogs/camera_import_dialog.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/image_file.h"
#include "widgets/form.h"

#include <QDialogButtonBox>
#include <QDirIterator>
#include <QFileDialog>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace spolvero {
namespace {

bool holdsPhotos(const QDir& folder) {
    const QStringList patterns = toQStrings(readableImageExtensions()).replaceInStrings(".", "*.");
    return QDirIterator(folder.path(), patterns, QDir::Files).hasNext();
}

/// COLMAP keeps its model in sparse/0, two folders below the one that holds "images".
QString photoFolderNear(const QFileInfo& cameras) {
    const QDir home(cameras.isDir() ? cameras.absoluteFilePath() : cameras.absolutePath());
    for (const char* place : {"images", "photos", "../images", "../photos", "../../images", ".", ".."}) {
        if (holdsPhotos(home.filePath(place)))
            return QDir::cleanPath(home.filePath(place));
    }
    return home.path();
}

} // namespace

CameraImportDialog::CameraImportDialog(QWidget* parent, const Path& cameras)
    : QDialog(parent), m_cameras(new QLineEdit), m_photos(new QLineEdit) {
    setWindowTitle(tr("Import Cameras"));
    setMinimumWidth(620);
    m_cameras->setObjectName("cameraPath");
    m_photos->setObjectName("photoFolder");
    m_cameras->setPlaceholderText(tr("A camera file, or a COLMAP folder"));
    m_photos->setPlaceholderText(tr("The folder that holds the photos"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 16, 18, 14);
    grid->setSpacing(8);
    QLabel* about = plainLabel(tr("Choose the cameras that your photogrammetry program solved for this model. "
                                  "Their photos are blended onto it as one layer."),
                               "hint");
    about->setWordWrap(true);
    grid->addWidget(about, 0, 0, 1, 4);
    grid->addWidget(plainLabel(tr("Cameras")), 1, 0);
    grid->addWidget(m_cameras, 1, 1);
    grid->addWidget(plainLabel(tr("Photos")), 2, 0);
    grid->addWidget(m_photos, 2, 1, 1, 2);

    const auto addBrowser = [&](const QString& text, QLineEdit* field, bool forFolder, int row, int column) {
        auto* button = new QPushButton(text);
        button->setAutoDefault(false);
        grid->addWidget(button, row, column);
        connect(button, &QPushButton::clicked, this, [this, field, forFolder] {
            const QString start = field->text().isEmpty() ? lastFolder("cameras") : field->text();
            const QString chosen = forFolder ? QFileDialog::getExistingDirectory(this, field->placeholderText(), start)
                                             : QFileDialog::getOpenFileName(this, tr("Camera File"), start);
            if (chosen.isEmpty())
                return;
            rememberFolder("cameras", chosen);
            field->setText(QDir::toNativeSeparators(chosen));
            field->setModified(true);
        });
    };
    addBrowser(tr("File…"), m_cameras, false, 1, 2);
    addBrowser(tr("Folder…"), m_cameras, true, 1, 3);
    addBrowser(tr("Folder…"), m_photos, true, 2, 3);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* importButton = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    grid->setRowMinimumHeight(3, 6);
    grid->addWidget(buttons, 4, 0, 1, 4);
    importButton->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const auto check = [this, importButton] {
        importButton->setEnabled(QFileInfo::exists(m_cameras->text()) && QFileInfo(m_photos->text()).isDir());
    };
    connect(m_cameras, &QLineEdit::textChanged, this, &CameraImportDialog::suggestPhotoFolder);
    connect(m_cameras, &QLineEdit::textChanged, this, check);
    connect(m_photos, &QLineEdit::textChanged, this, check);
    m_cameras->setText(QDir::toNativeSeparators(toQString(cameras)));
    check();
}

void CameraImportDialog::suggestPhotoFolder() {
    if (const QFileInfo cameras(m_cameras->text()); cameras.exists() && !m_photos->isModified())
        m_photos->setText(QDir::toNativeSeparators(photoFolderNear(cameras)));
}

PhotoImport CameraImportDialog::import() const {
    return {.cameras = toPath(QFileInfo(m_cameras->text()).absoluteFilePath()),
            .photoFolder = toPath(QFileInfo(m_photos->text()).absoluteFilePath())};
}

} // namespace spolvero
