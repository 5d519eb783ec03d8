#include "io/camera_file.h"

#include "camera/camera_set_fit.h"
#include "camera/image_circle.h"
#include "io/cameras/camera_set.h"
#include "io/cameras/photo_finder.h"
#include "io/image_file.h"
#include "io/naming_errors.h"

#include <algorithm>

namespace spolvero {
namespace {

using cameras::CameraSet, cameras::FileCamera, cameras::PhotoFinder;

bool isAligned(const FileCamera& camera) {
    return camera.pose.has_value();
}

/// Without the scale and the rounding that files leave in a rotation.
Pose inMeshSpace(const Pose& pose, dvec3 meshOrigin, const std::string& photoName) {
    const glm::dmat3 axes =
        glm::transpose(pose.cameraFromWorld) / std::cbrt(std::abs(glm::determinant(pose.cameraFromWorld)));
    const glm::dmat3 rotation = Pose::lookingAt(dvec3(0), axes[2], -axes[1]).cameraFromWorld;
    const glm::dmat3 change = glm::transpose(rotation) - axes;
    if (!(glm::length(change[0]) + glm::length(change[1]) + glm::length(change[2]) < 0.05 &&
          glm::length(pose.position) < 1e30))
        throw Error(translate("Cameras", "the pose of %1 is mirrored, sheared or not a number").arg(photoName));
    return {rotation, pose.position - meshOrigin};
}

/// A file that names no photos means the one that shares its name, or else those of the folder in order.
void nameByFolder(CameraSet& set, PhotoFinder& finder, const Path& cameraFile) {
    if (set.size() == 1 && finder.find(toUtf8(cameraFile.stem()))) {
        set[0].photoName = toUtf8(cameraFile.stem());
        return;
    }
    const std::vector<Path> photos = finder.photosInFolder();
    if (photos.size() != set.size())
        throw Error(
            toUtf8(cameraFile),
            translate("Cameras",
                      "names no photos, so the photo folder must hold one for each of its %1 cameras; it holds %2")
                .arg(set.size())
                .arg(photos.size()));
    for (size_t i = 0; i < set.size(); ++i)
        set[i].photoName = toUtf8(photos[i].filename());
}

/// Photos with one calibration share a lens, since the engine samples each lens once.
class LensCache {
public:
    explicit LensCache(const PhotoImport& import) : m_import(import) {}

    SharedLens lensFor(const FileCamera& camera, const PhotoFile& file) {
        const ivec2 size =
            file.content ? decodeImageSize(*file.content, file.path) : cameras::readPhotoSize(pathFromUtf8(file.path));
        const LensDescription description = m_import.lens ? LensDescription{} : cameras::sizedLens(camera, size);
        const auto [first, last] = m_lenses.equal_range(description.focalLength.x);
        for (auto entry = first; entry != last; ++entry)
            if (entry->second.first == description && entry->second.second->size() == size)
                return entry->second.second;

        SharedLens lens = m_import.lens ? readLens(*m_import.lens, size, m_import.isFisheye)
                                        : namingErrors(toUtf8(m_import.cameras), [&] { return makeLens(description); });
        lens = namingErrors(file.path, [&] { return resizedLens(lens, size); });
        if (mayHaveImageCircle(*lens))
            lens = limitedToImageCircle(lens, readPhoto(file, imageCircleSearchSide));
        m_lenses.emplace(description.focalLength.x, std::pair(description, lens));
        return lens;
    }

private:
    const PhotoImport& m_import;
    std::multimap<double, std::pair<LensDescription, SharedLens>> m_lenses;
};

std::string listed(const std::vector<std::string>& names) {
    constexpr size_t longestList = 20;
    std::string list;
    for (size_t i = 0; i < std::min(names.size(), longestList); ++i)
        list += (i > 0 ? ", " : "") + names[i];
    return names.size() <= longestList
               ? list
               : translate("Cameras", "%1 and %2 more").arg(list).arg(names.size() - longestList).str();
}

Path photoFolderOf(const PhotoImport& import) {
    std::error_code ignored;
    if (!import.photoFolder.empty())
        return import.photoFolder;
    return is_directory(import.cameras, ignored) ? import.cameras : absolute(import.cameras).parent_path();
}

} // namespace

std::vector<Photo> importPhotos(const PhotoImport& import, Notices& notices, const Progress& progress) {
    const std::string fileName = toUtf8(import.cameras);
    CameraSet set = cameras::readCameraSet(import.cameras);
    if (!import.lens)
        for (FileCamera& camera : set)
            cameras::settleFisheye(camera, import.isFisheye, import.cameras);
    if (std::ranges::none_of(set, isAligned))
        throw Error(fileName, !set.empty() && set[0].photoName.empty()
                                  ? translate("Cameras", "describes a lens, but not where a camera stood. Choose it as "
                                                         "the lens of a photo, and align that")
                                  : translate("Cameras", "holds no aligned camera"));
    PhotoFinder finder(photoFolderOf(import));
    if (set[0].photoName.empty())
        nameByFolder(set, finder, import.cameras);

    LensCache lenses(import);
    std::vector<Photo> photos;
    std::vector<std::string> unaligned, missing;
    for (size_t i = 0; i < set.size(); ++i) {
        progress.report(static_cast<double>(i) / set.size());
        const FileCamera& camera = set[i];
        if (!camera.pose) {
            unaligned.push_back(camera.photoName);
        } else if (const auto path = camera.embeddedPhoto ? absolute(import.cameras) : finder.find(camera.photoName)) {
            const Pose pose =
                namingErrors(fileName, [&] { return inMeshSpace(*camera.pose, import.meshOrigin, camera.photoName); });
            const PhotoFile file{toUtf8(*path), camera.embeddedPhoto};
            const SharedLens lens = lenses.lensFor(camera, file);
            photos.push_back({toUtf8(path->filename()), file, {pose, lens}});
        } else {
            missing.push_back(camera.photoName);
        }
    }

    if (photos.empty())
        throw Error(toUtf8(photoFolderOf(import)),
                    translate("Cameras", "holds none of the cameras' photos: %1").arg(listed(missing)));
    if (!unaligned.empty())
        notices.push_back(
            translate("Cameras", "Cameras that are not aligned were skipped: %1").arg(listed(unaligned)).str());
    if (!missing.empty())
        notices.push_back(
            translate("Cameras", "Cameras whose photos are missing were skipped: %1").arg(listed(missing)).str());
    return photos;
}

std::optional<std::string> photosMissMesh(const std::vector<Photo>& photos, const Mesh& mesh) {
    std::vector<Camera> all(photos.size());
    std::ranges::transform(photos, all.begin(), &Photo::camera);
    return camerasMissMesh(all, mesh.bounds(), mesh.origin);
}

size_t countAlignedCameras(const Path& cameras) {
    return std::ranges::count_if(cameras::readCameraSet(cameras), isAligned);
}

bool looksLikeCameraFile(const Path& path) {
    std::error_code ignored;
    return is_directory(path, ignored) || std::ranges::contains(cameraFileExtensions(), lowerCaseExtension(path));
}

const std::vector<std::string>& cameraFileExtensions() {
    static const std::vector<std::string> extensions{".txt", ".bin",  ".xml",  ".xmp",  ".out",
                                                     ".sfm", ".json", ".fspy", ".yaml", ".yml"};
    return extensions;
}

} // namespace spolvero
