#include "photos/camera_import.h"

#include "alignment/features.h"
#include "commands/upright_commands.h"
#include "conversions.h"
#include "dialogs/camera_import_dialog.h"
#include "main_window.h"
#include "widgets/notice_board.h"

#include <QCollator>
#include <QCoreApplication>

namespace spolvero {
namespace {

struct CameraImport {
    Q_DECLARE_TR_FUNCTIONS(CameraImport)

public:
    std::vector<Photo> photos;
    Notices notices;
    bool asksWhetherFisheye = false;
};

void askAndImport(MainWindow& window, const Path& cameras) {
    CameraImportDialog dialog(&window, cameras);
    if (dialog.exec() == QDialog::Accepted)
        importCameraSet(window, dialog.import());
}

void offerLevelling(MainWindow& window, const std::vector<Photo>& photos) {
    const std::optional<dvec3> up = upOfPhotos(photos);
    if (!up || (window.editor().document().uprightFromMesh * *up).y > std::cos(35 * degree))
        return;
    window.notices().post(CameraImport::tr("Going by the photos, the model is not upright."),
                          {{CameraImport::tr("Turn It Upright"),
                            [&window, up = *up, front = -photos[photos.size() / 2].camera.pose.forward()] {
                                setUpright(window.editor(), up, front);
                            }}});
}

} // namespace

void importCameraSet(MainWindow& window, PhotoImport import) {
    import.meshOrigin = window.editor().document().model->mesh.origin;
    window.jobs().start(
        CameraImport::tr("Reading the cameras…"), JobKind::Blocking,
        [import](const Progress& progress) {
            CameraImport result;
            try {
                result.photos = importPhotos(import, result.notices, progress);
            } catch (const FisheyeQuestion&) {
                result.asksWhetherFisheye = true;
            }
            QCollator byNumber(QLocale::English);
            byNumber.setNumericMode(true);
            std::ranges::stable_sort(result.photos, byNumber, [](const Photo& photo) { return toQString(photo.name); });
            return result;
        },
        [&window, import](const CameraImport& result) {
            if (result.asksWhetherFisheye) {
                PhotoImport answered = import;
                answered.isFisheye = askWhetherFisheye(&window, import.cameras);
                if (answered.isFisheye)
                    importCameraSet(window, answered);
                return;
            }
            const QString name = CameraImport::tr("%n photo(s)", nullptr, static_cast<int>(result.photos.size()));
            window.editor().addLayer(
                CameraImport::tr("Import Cameras"),
                {.name = name.toStdString(), .photos = PhotoSet{result.photos}, .needsBake = true});
            window.notices().post(result.notices);
            if (!offerFitIfCamerasMiss(window, result.photos))
                offerLevelling(window, result.photos);
        });
}

void addCameraImport(MainWindow& window) {
    window.addFileKind({.description = CameraImport::tr("Cameras"),
                        .alsoAccepts = looksLikeCameraFile,
                        .open = [&window](const Path& path) { askAndImport(window, path); }});
    window.commands().add({.name = "importCameras",
                           .text = CameraImport::tr("Import Cameras…"),
                           .place = Place::PhotoAdd,
                           .icon = "camera",
                           .shortcuts = "Ctrl+Shift+I",
                           .tip = CameraImport::tr("Projects the photos of a scan from their calibrated cameras."),
                           .toolBar = OnToolBar::IconAndText,
                           .run = [&window] { askAndImport(window, {}); }});
}

} // namespace spolvero
