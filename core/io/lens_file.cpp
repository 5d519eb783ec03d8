#include "io/lens_file.h"

#include "camera/lens_plug_in.h"
#include "io/cameras/camera_set.h"
#include "io/image_file.h"
#include "io/naming_errors.h"

#include <algorithm>
#include <set>

namespace spolvero {
namespace {

using cameras::FileCamera;

bool hasLens(const FileCamera& camera) {
    return camera.pose || camera.lens.size.x > 0 || camera.units == cameras::LensUnits::PixelsFromCorner;
}

/// One camera for each different lens, each with a lens name.
cameras::CameraSet readLenses(const Path& path) {
    cameras::CameraSet lenses;
    std::set<std::pair<double, double>> seen;
    for (FileCamera& camera : cameras::readCameraSet(path)) {
        if (!hasLens(camera) ||
            (camera.lensName.empty() && !seen.emplace(camera.lens.focalLength.x, camera.lens.principalPoint.x).second))
            continue;
        if (camera.lensName.empty())
            camera.lensName = camera.photoName.empty() ? std::to_string(lenses.size() + 1) : camera.photoName;
        lenses.push_back(std::move(camera));
    }
    if (lenses.empty())
        throw Error(toUtf8(path), translate("Cameras", "holds no calibrated lens"));
    return lenses;
}

LensDescription readCalibration(const LensSource& source, ivec2 photoSize, std::optional<bool> isFisheye) {
    cameras::CameraSet lenses = readLenses(source.path);
    const auto chosen = source.name.empty() && lenses.size() == 1
                            ? lenses.begin()
                            : std::ranges::find(lenses, source.name, &FileCamera::lensName);
    if (chosen == lenses.end())
        throw Error(toUtf8(source.path), translate("Cameras", "name one of its %1 lenses, such as %2 or %3")
                                             .arg(lenses.size())
                                             .arg(lenses.front().lensName)
                                             .arg(lenses.back().lensName));
    cameras::settleFisheye(*chosen, isFisheye, source.path);
    return cameras::sizedLens(*chosen, photoSize);
}

} // namespace

std::vector<std::string> lensNamesIn(const Path& calibration) {
    std::vector<std::string> names;
    for (const FileCamera& camera : readLenses(calibration))
        names.push_back(camera.lensName);
    return names;
}

bool holdsOnlyLenses(const Path& path) {
    constexpr uintmax_t largestCalibration = 1 << 20;
    std::error_code ignored;
    if (!is_regular_file(path, ignored) || file_size(path, ignored) > largestCalibration)
        return false;
    try {
        return std::ranges::all_of(cameras::parseCameraFile(readFile(path), lowerCaseExtension(path)),
                                   [](const FileCamera& camera) { return !camera.pose && hasLens(camera); });
    } catch (const Error&) {
        return false;
    }
}

SharedLens readLens(const LensSource& source, ivec2 photoSize, std::optional<bool> isFisheye) {
    const std::string fileName = toUtf8(source.path);
    if (source.kind == LensSourceKind::Table) {
        // A table counts in shares of the photo, and may have any shape.
        return namingErrors(fileName, [&] {
            const SharedLens lens =
                makeLens(describeTable(readImage(source.path, {.followColourProfile = false}), source.table));
            return reframedLens(lens, photoSize, dvec2(photoSize) / dvec2(lens->size()), dvec2(0));
        });
    }
    const LensDescription lens =
        source.kind == LensSourceKind::PlugIn ? choosePlugIn(fileName) : readCalibration(source, photoSize, isFisheye);
    return namingErrors(fileName, [&] { return resizedLens(makeLens(lens), photoSize); });
}

} // namespace spolvero
