#include "alignment/pair_solution.h"

#include "camera/camera_set_fit.h"
#include "camera/lens_description.h"
#include "conversions.h"
#include "io/exif.h"

#include <QCoreApplication>
#include <QLocale>

namespace spolvero {
namespace {

struct Report {
    Q_DECLARE_TR_FUNCTIONS(Report)

public:
    static QString of(const QString& solved, double rmsError, const std::vector<PairFit>& pairs,
                      const Notices& doubts) {
        QStringList sentences{solved, tr("Error: %1 px.").arg(QLocale().toString(rmsError, 'f', 1))};
        for (size_t i = 0; i < pairs.size(); ++i)
            if (pairs[i].isOutlier)
                sentences << tr("Pair %1 disagrees with the others and is left out.").arg(i + 1);
        return (sentences + toQStrings(doubts)).join(' ');
    }

    static QString whatWasSolved(const Alignment& alignment) {
        const QString focalLength = QLocale().toString(alignment.camera.lens->description().focalLength.x, 'f', 0);
        if (alignment.solved.focalLength)
            return (alignment.solved.distortion ? tr("Found the pose, the distortion and a focal length of %1 px.")
                                                : tr("Found the pose and a focal length of %1 px."))
                .arg(focalLength);
        return alignment.solved.distortion ? tr("Found the pose and the distortion.") : tr("Found the pose.");
    }
};

PairSolution solveOne(const std::vector<Photo>& photos, size_t index, const AlignmentChoices& choices) {
    const Alignment found = solveAlignment(choices.startLens, photos[index].pairs, choices.freedom);
    std::vector<Camera> cameras(photos.size());
    std::ranges::transform(photos, cameras.begin(), &Photo::camera);
    cameras[index] = found.camera;
    return {cameras, found.pairs, Report::of(Report::whatWasSolved(found), found.rmsError, found.pairs, found.doubts)};
}

PairSolution solveAll(const std::vector<Photo>& photos, size_t index) {
    std::vector<MarkedCamera> marked(photos.size());
    std::ranges::transform(photos, marked.begin(),
                           [](const Photo& photo) { return MarkedCamera{photo.camera, photo.pairs}; });
    const CameraSetFit fit = fitCameraSet(marked);
    std::vector<Camera> cameras(photos.size());
    std::ranges::transform(photos, cameras.begin(), [&](const Photo& photo) {
        return Camera{fit.similarity.apply(photo.camera.pose), photo.camera.lens};
    });
    return {cameras, fit.pairs[index],
            Report::of(Report::tr("Fitted all the cameras."), fit.rmsError, fit.pairs[index], fit.doubts)};
}

} // namespace

PairSolution solvePairs(const std::vector<Photo>& photos, size_t index, const AlignmentChoices& choices) {
    try {
        return choices.movesAll ? solveAll(photos, index) : solveOne(photos, index, choices);
    } catch (const Error& error) {
        return {.report = QString::fromUtf8(error.what())};
    }
}

AlignmentChoices firstChoices(const std::vector<Photo>& photos, size_t index, bool startsFromExif) {
    const Photo& photo = photos[index];
    const bool isOneStation = photos.size() > 1 && std::ranges::all_of(photos, [&](const Photo& other) {
                                  return other.camera.pose.position == photo.camera.pose.position;
                              });
    // Only photos without a calibration are turned upright.
    if (!photo.file.followsExifOrientation)
        return {photo.camera.lens, {false, false}, isOneStation};

    LensDescription lens = photo.camera.lens->description();
    lens.principalPoint = dvec2(lens.size) / 2.0;
    lens.distortion = {};
    if (startsFromExif && lens.model == LensModel::Perspective && photo.file.content)
        lens.focalLength = dvec2(exifFocalLength(*photo.file.content, lens.size).value_or(lens.focalLength.x));
    return {makeLens(lens), {true, true}, isOneStation};
}

} // namespace spolvero
