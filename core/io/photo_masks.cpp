#include "io/photo_masks.h"

#include "base/parallel.h"
#include "image/image_operations.h"
#include "io/cameras/photo_finder.h"
#include "io/image_file.h"

namespace spolvero {
namespace {

/// As COLMAP, RealityScan, OpenMVS and Metashape name them, or simply as the photo. A rig's photos share
/// their names, and are told apart by their folders.
std::optional<Path> findMask(cameras::PhotoFinder& finder, const Path& photo, bool nameIsShared) {
    const std::string name = toUtf8(photo.filename());
    const std::string stem = toUtf8(photo.stem());
    for (const std::string& candidate : {name, name + ".mask", stem + ".mask", stem + "_mask", stem}) {
        std::error_code absent;
        if (auto found = finder.find(toUtf8(photo.parent_path().filename()) + "/" + candidate + ".png");
            found && !equivalent(*found, photo, absent) &&
            (!nameIsShared || found->parent_path().filename() == photo.parent_path().filename()))
            return found;
    }
    return std::nullopt;
}

void checkShape(const std::string& maskPath, ivec2 mask, ivec2 photo) {
    const dvec2 scale = dvec2(mask) / dvec2(photo);
    if (std::abs(scale.x / scale.y - 1) > 0.01 + 1.0 / std::min(mask.x, mask.y))
        throw Error(
            maskPath,
            translate("Images", "is %1 by %2 pixels, which is not the shape of its photo").arg(mask.x).arg(mask.y));
}

} // namespace

void attachMasks(std::vector<Photo>& photos, const Path& folder, Notices& notices) {
    cameras::PhotoFinder finder(folder);
    std::map<std::string, int> photosNamed;
    for (const Photo& photo : photos)
        ++photosNamed[photo.name];
    size_t without = 0;
    for (Photo& photo : photos) {
        const std::optional<Path> mask = findMask(finder, pathFromUtf8(photo.file.path), photosNamed[photo.name] > 1);
        without += !mask;
        if (!mask)
            continue;
        photo.file.maskPath = toUtf8(*mask);
        photo.file.maskContent = nullptr;
        checkShape(photo.file.maskPath, cameras::readPhotoSize(*mask), photo.camera.lens->size());
    }
    if (without == photos.size())
        throw Error(toUtf8(folder), translate("Images", "holds no mask that is named after a photo"));
    if (without > 0)
        notices.push_back(
            translate("Images", "No mask was found for %1 of the %2 photos.").arg(without).arg(photos.size()).str());
}

void applyMask(Image& photo, const PhotoFile& file) {
    const ImageReadOptions asData{.followColourProfile = false};
    Image mask = file.maskContent ? decodeImage(*file.maskContent, file.maskPath, asData)
                                  : readImage(pathFromUtf8(file.maskPath), asData);
    if (mask.type() != SampleType::Byte)
        mask = converted(mask, SampleType::Byte);
    if (mask.size() != photo.size())
        mask = resized(mask, photo.size());
    visitSampleType(photo.type(), [&]<class Sample>(Sample) {
        parallelFor(photo.size().y, [&](size_t y) {
            Sample* pixel = photo.row<Sample>(static_cast<int>(y));
            const uint8_t* masking = mask.row(static_cast<int>(y));
            for (int x = 0; x < photo.size().x; ++x, pixel += 4, masking += 4)
                pixel[3] = static_cast<Sample>(pixel[3] * (masking[0] * masking[3] / 65025.0));
        });
    });
}

} // namespace spolvero
