#include "alignment/features.h"
#include "alignment/lens_dialog.h"
#include "alignment/pair_solution.h"
#include "camera/image_circle.h"
#include "camera/lens_formula.h"
#include "camera/lens_plug_in.h"
#include "camera/projection.h"
#include "conversions.h"
#include "dialogs/messages.h"
#include "io/exif.h"
#include "io/image_file.h"
#include "main_window.h"
#include "photos/photo_lock.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QMessageBox>
#include <QPushButton>
#include <set>

namespace spolvero {
namespace {

struct LensCommands {
    Q_DECLARE_TR_FUNCTIONS(LensCommands)
};

SharedLens builtInLens(const LensChoice& choice, ivec2 size) {
    LensDescription lens{choice.model, size, dvec2(1), dvec2(size) / 2.0};
    const double halfWidth = choice.model == LensModel::Orthographic ? choice.width / 2
                             : choice.model == LensModel::Equirectangular
                                 ? std::numbers::pi
                                 : planePointByFormula(lens, directionOfBearing({choice.fieldOfView / 2, 0})).x;
    lens.focalLength = dvec2(size.x / 2.0 / halfWidth);
    return makeLens(lens);
}

/// Gives photos the chosen lens. Slow: for other threads.
class LensFitter {
public:
    explicit LensFitter(LensChoice choice) : m_choice(std::move(choice)) {}

    void fit(Photo& photo, Notices& notices) {
        const SharedBytes content = photo.file.content
                                        ? photo.file.content
                                        : std::make_shared<const Bytes>(readFile(pathFromUtf8(photo.file.path)));
        if (m_choice.source && std::exchange(photo.file.followsExifOrientation, false) &&
            exifOrientation(*content) != 1) {
            notices.push_back(LensCommands::tr("A calibration describes the pixels as they are stored, so “%1” is no "
                                               "longer turned upright, and has lost its points and mask.")
                                  .arg(toQString(photo.name))
                                  .toStdString());
            photo.pairs.clear();
            photo.mask.reset();
        }
        const ivec2 size = decodeImageSize(*content, photo.file.path, photo.file.followsExifOrientation);
        SharedLens& lens = m_lenses[{size.x, size.y}];
        if (!lens) {
            lens = m_choice.source ? readLens(*m_choice.source, size, m_choice.isFisheye) : builtInLens(m_choice, size);
            if (mayHaveImageCircle(*lens))
                lens = limitedToImageCircle(lens, readPhoto(photo.file, imageCircleSearchSide));
        }
        for (PointPair& pair : photo.pairs)
            pair.pixel *= dvec2(size) / dvec2(photo.camera.lens->size());
        photo.camera.lens = lens;
    }

private:
    LensChoice m_choice;
    std::map<std::pair<int, int>, SharedLens> m_lenses;
};

struct FittedPhotos {
    std::vector<Photo> photos;
    Notices notices;
    bool asksWhetherFisheye = false;
};

FittedPhotos fitLenses(const std::vector<Photo>& photos, size_t active, const LensChoice& choice,
                       const Progress& progress) {
    FittedPhotos result{photos};
    LensFitter fitter(choice);
    for (size_t i = 0; i < photos.size(); ++i) {
        progress.report(static_cast<double>(i) / photos.size());
        if (i != active && !choice.isForWholeLayer)
            continue;
        try {
            fitter.fit(result.photos[i], result.notices);
        } catch (const FisheyeQuestion&) {
            return {.asksWhetherFisheye = true};
        }
        if (result.photos[i].pairs.size() < pairsForPose)
            continue;
        if (const PairSolution again = solvePairs(result.photos, i, firstChoices(result.photos, i, false));
            !again.cameras.empty())
            for (size_t k = 0; k < photos.size(); ++k)
                result.photos[k].camera = again.cameras[k];
    }
    return result;
}

void applyLens(MainWindow& window, const LensChoice& choice) {
    Editor& editor = window.editor();
    window.jobs().start(
        LensCommands::tr("Reading the lens…"), JobKind::Blocking,
        [photos = editor.activePhotos(), active = editor.activePhotoRef().index, choice](const Progress& progress) {
            return fitLenses(photos, active, choice, progress);
        },
        [&window, &editor, layer = editor.activePhotoRef().layer, choice](const FittedPhotos& fitted) {
            if (fitted.asksWhetherFisheye && choice.source) {
                LensChoice answered = choice;
                answered.isFisheye = askWhetherFisheye(&window, choice.source->path);
                if (answered.isFisheye)
                    applyLens(window, answered);
            } else if (editor.activePhoto() && editor.activePhotoRef().layer == layer) {
                editor.edit(LensCommands::tr("Change Lens"),
                            [&](Document& next) { editor.activePhotoSetIn(next).photos = fitted.photos; });
                window.notices().post(fitted.notices);
            }
        });
}

bool agreesToRun(MainWindow& window, const QString& plugIn) {
    return confirm(&window, LensCommands::tr("Load the lens plug-in %1?").arg(plugIn),
                   LensCommands::tr("A plug-in is a program, and can do whatever you can on this computer. Load it "
                                    "only if you trust where it came from."),
                   LensCommands::tr("Load"));
}

void chooseLens(MainWindow& window, const Path& calibration) {
    const Editor& editor = window.editor();
    if (!editor.activePhoto())
        return showError(
            &window,
            LensCommands::tr(
                "%1 describes a lens, but not where a camera stood. Place its photo first, then drop this file again.")
                .arg(toQString(calibration)));
    if (!checkPhotoIsUnlocked(window))
        return;
    LensDialog dialog(&window, *editor.activePhoto()->camera.lens, 2 * window.viewport().navigator().sceneRadius(),
                      editor.activePhotos().size() > 1, calibration);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const LensChoice choice = dialog.choice();
    if (!choice.source || choice.source->kind != LensSourceKind::PlugIn ||
        agreesToRun(window, toQString(choice.source->path)))
        applyLens(window, choice);
}

std::set<std::string> unloadedPlugIns(const Document& document) {
    std::set<std::string> paths;
    for (const Layer& layer : document.layers)
        if (layer.photos)
            for (const Photo& photo : layer.photos->photos)
                if (!photo.camera.lens->isUsable())
                    paths.insert(photo.camera.lens->description().plugInPath);
    return paths;
}

void loadPlugIns(MainWindow& window) {
    for (const std::string& path : unloadedPlugIns(window.editor().document())) {
        try {
            if (agreesToRun(window, toQString(path)))
                choosePlugIn(path);
        } catch (const Error& error) {
            showError(&window, QString::fromUtf8(error.what()));
        }
    }
    // The lenses are the same ones as before, so this is no edit, and needs no bake.
    window.editor().catchUp([](Document& document) {
        std::map<SharedLens, SharedLens> rebuilt;
        for (Layer& layer : document.layers)
            if (layer.photos)
                for (Photo& photo : layer.photos->photos)
                    if (SharedLens& lens = photo.camera.lens; !lens->isUsable())
                        lens = rebuilt.try_emplace(lens, makeLens(lens->description())).first->second;
    });
}

} // namespace

std::optional<bool> askWhetherFisheye(QWidget* parent, const Path& calibration) {
    QMessageBox question(QMessageBox::Question, {}, {}, QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    question.setText(
        LensCommands::tr("Is %1 the calibration of a fisheye?\n\nIts four distortion coefficients fit both OpenCV's "
                         "fisheye model and its ordinary one, and the file does not say which.")
            .arg(toQString(calibration.filename())));
    const QPushButton* fisheye = question.addButton(LensCommands::tr("Fisheye"), QMessageBox::YesRole);
    question.addButton(LensCommands::tr("Ordinary Lens"), QMessageBox::NoRole);
    if (question.exec() == QMessageBox::Cancel)
        return std::nullopt;
    return question.clickedButton() == fisheye;
}

void addLensCommands(MainWindow& window) {
    Editor& editor = window.editor();
    window.addFileKind({.description = LensCommands::tr("Calibrations"),
                        .alsoAccepts = holdsOnlyLenses,
                        .open = [&window](const Path& path) { chooseLens(window, path); }});
    window.commands().add(
        {.name = "chooseLens",
         .text = LensCommands::tr("Lens…"),
         .place = Place::PhotoEdit,
         .icon = "lens",
         .tip = LensCommands::tr("Makes the photo a fisheye or a panorama, or gives it a calibration."),
         .enabled = [&editor] { return hasUnlockedPhoto(editor); },
         .run = [&window] { chooseLens(window, {}); }});
    QAction* load = window.commands().add({.name = "loadPlugIns",
                                           .text = LensCommands::tr("Load Lens Plug-ins…"),
                                           .place = Place::PhotoEdit,
                                           .tip = LensCommands::tr("Asks about each plug-in that this project names."),
                                           .enabled = [&editor] { return !unloadedPlugIns(editor.document()).empty(); },
                                           .run = [&window] { loadPlugIns(window); }});
    QObject::connect(&editor, &Editor::opened, load, [&window, load] {
        if (!unloadedPlugIns(window.editor().document()).empty())
            window.notices().post(
                LensCommands::tr("This project names a lens plug-in, which was not loaded. Its photos show as they "
                                 "were saved, but cannot be baked again without it."),
                {{load->text(), [load] { load->trigger(); }}});
    });
}

} // namespace spolvero
