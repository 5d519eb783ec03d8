#include "io/camera_file.h"

#include "io/cameras/colmap.h"
#include "io/cameras/photo_finder.h"

#include <algorithm>

namespace spolvero {
namespace {

CameraSet readCameraSet(const Path& path) {
    std::error_code ignored;
    if (!exists(path, ignored))
        throw Error(toUtf8(path), translate("Cameras", "there is no such file or folder"));
    if (const auto model = findColmapModel(is_directory(path, ignored) ? path : path.parent_path()))
        return readColmap(*model);
    throw Error(toUtf8(path), translate("Cameras", "holds no cameras in a known format"));
}

/// Lenses are shared, since the engine samples each one once.
class LensCache {
public:
    SharedLens lensFor(const LensDescription& description, ivec2 photoSize) {
        const auto [first, last] = m_lenses.equal_range(description.focalLength.x);
        for (auto entry = first; entry != last; ++entry)
            if (entry->second.first == description && entry->second.second->size() == photoSize)
                return entry->second.second;
        SharedLens lens =
            reframedLens(makeLens(description), photoSize, dvec2(photoSize) / dvec2(description.size), dvec2(0));
        m_lenses.emplace(description.focalLength.x, std::pair(description, lens));
        return lens;
    }

private:
    std::multimap<double, std::pair<LensDescription, SharedLens>> m_lenses;
};

} // namespace

std::vector<Photo> importPhotos(const PhotoImport& import, Notices& notices, const Progress& progress) {
    const CameraSet cameras = readCameraSet(import.cameras);
    PhotoFinder finder(import.photoFolder);
    LensCache lenses;
    std::vector<Photo> photos;
    for (size_t i = 0; i < cameras.size(); ++i) {
        progress.report(static_cast<double>(i) / cameras.size());
        const FileCamera& camera = cameras[i];
        const auto path = finder.find(camera.photoName);
        if (!path || !camera.pose) {
            notices.push_back(translate("Cameras", "%1: the photo is missing").arg(camera.photoName).str());
            continue;
        }
        const ivec2 size = readPhotoSize(*path);
        const dvec2 scale = dvec2(size) / dvec2(camera.lens.size);
        if (std::abs(scale.x - scale.y) > 1.0 / camera.lens.size.x + 1.0 / camera.lens.size.y)
            throw Error(toUtf8(*path), translate("Cameras", "has another shape than its camera"));
        const Pose pose{camera.pose->cameraFromWorld, camera.pose->position - import.meshOrigin};
        photos.push_back({toUtf8(path->filename()), {toUtf8(*path)}, {pose, lenses.lensFor(camera.lens, size)}});
    }
    if (photos.empty())
        throw Error(toUtf8(import.photoFolder), translate("Cameras", "holds none of the cameras' photos, such as %1")
                                                    .arg(cameras.empty() ? "" : cameras[0].photoName));
    return photos;
}

size_t countAlignedCameras(const Path& cameras) {
    return std::ranges::count_if(readCameraSet(cameras),
                                 [](const FileCamera& camera) { return camera.pose.has_value(); });
}

bool looksLikeCameraFile(const Path& path) {
    std::error_code ignored;
    const std::string extension = lowerCaseExtension(path);
    return is_directory(path, ignored) || extension == ".txt" || extension == ".bin";
}

} // namespace spolvero
