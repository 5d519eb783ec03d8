#include "alignment/features.h"
#include "camera/cube_faces.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/environment_file.h"
#include "io/image_file.h"
#include "main_window.h"
#include "photos/photo_lock.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace spolvero {
namespace {

struct Panoramas {
    Q_DECLARE_TR_FUNCTIONS(Panoramas)
};

std::vector<Photo> readPanorama(const QStringList& files, const Pose& pose) {
    if (files.size() != 1 && files.size() != 6)
        throw Error(
            translate("Panoramas", "Choose one equirectangular photo, or the six faces of a cube. You chose %1.")
                .arg(files.size()));
    std::vector<Photo> photos;
    std::vector<Path> paths;
    for (const QString& name : files)
        paths.push_back(toPath(name));
    for (const Path& path : inFaceOrder(paths)) {
        const SharedBytes content = std::make_shared<const Bytes>(readFile(path));
        const ivec2 size = decodeImageSize(*content, toUtf8(path));
        if (files.size() == 6 && size.x != size.y)
            throw Error(toUtf8(path), translate("Panoramas", "is not square, as a cube's face must be"));
        if (files.size() == 1 && size.x < 2 * size.y - 1)
            throw Error(toUtf8(path),
                        translate("Panoramas", "is no panorama, which is at least twice as wide as it is high"));
        // A strip that is less high lacks the poles.
        const Camera camera = files.size() == 6
                                  ? cubeFaceCameras(pose, size.x).at(photos.size())
                                  : Camera{pose, makeLens({LensModel::Equirectangular, size,
                                                           dvec2(size.x / (2 * std::numbers::pi)), dvec2(size) / 2.0})};
        photos.push_back({toUtf8(path.filename()), {toUtf8(path), content}, camera});
    }
    return photos;
}

/// Level, and facing as the view does. From outside the model, that is at its centre.
Pose panoramaPose(MainWindow& window) {
    const Navigator& navigator = window.viewport().navigator();
    const Pose& view = navigator.view().camera.pose;
    const Box3 bounds = window.editor().document().model->mesh.bounds();
    const dvec3 position = bounds.overlaps({view.position, view.position}) ? view.position : dvec3(bounds.centre());
    const dvec3 up = navigator.meshFromUpright({0, 1, 0});
    return Pose::lookingAt(position, position + glm::cross(up, dvec3(1, 0, 0) * view.cameraFromWorld), up);
}

void addPanorama(MainWindow& window) {
    const QStringList files =
        QFileDialog::getOpenFileNames(&window, Panoramas::tr("One Panorama, or Six Cube Faces"), lastFolder("photo"),
                                      nameFilter(Panoramas::tr("Photos"), readableImageExtensions()));
    if (files.isEmpty())
        return;
    rememberFolder("photo", files.front());
    window.jobs().start(
        Panoramas::tr("Opening the panorama…"), JobKind::Blocking,
        [files, pose = panoramaPose(window)](const Progress&) { return readPanorama(files, pose); },
        [&window](const std::vector<Photo>& photos) {
            window.editor().addLayer(Panoramas::tr("Add Panorama"),
                                     {.name = photos[0].name, .photos = PhotoSet{photos}, .needsBake = true});
            window.notices().post(
                Panoramas::tr(
                    "The panorama stands level inside the model. Four pairs of points put it exactly in place."),
                {{Panoramas::tr("Align by Points"), [&window] { window.commands().find("alignPhoto")->trigger(); }}});
        });
}

} // namespace

void addPanoramaCommands(MainWindow& window) {
    Editor& editor = window.editor();
    window.commands().add(
        {.name = "addPanorama",
         .text = Panoramas::tr("Add Panorama…"),
         .place = Place::PhotoAdd,
         .tip = Panoramas::tr("Projects an equirectangular photo, or six cube faces, from inside the model."),
         .run = [&window] { addPanorama(window); }});
    window.commands().add({.name = "cameraToView",
                           .text = Panoramas::tr("Move the Camera to the View"),
                           .place = Place::PhotoView,
                           .tip = Panoramas::tr("Projects the selected photo from where you now look."),
                           .enabled = [&editor] { return hasUnlockedPhoto(editor); },
                           .run =
                               [&window, &editor] {
                                   const Pose view = window.viewport().navigator().view().camera.pose;
                                   editor.edit(Panoramas::tr("Move Camera"), [&](Document& next) {
                                       editor.activePhotoIn(next).camera.pose = view;
                                       editor.activePhotoIn(next).enabled = true;
                                   });
                               }});
}

} // namespace spolvero
