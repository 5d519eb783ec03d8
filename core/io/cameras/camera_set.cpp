#include "io/cameras/colmap.h"
#include "io/cameras/formats.h"
#include "io/lens_file.h"
#include "io/naming_errors.h"

#include <algorithm>

namespace spolvero::cameras {
namespace {

namespace fs = std::filesystem;

CameraSet parseTree(const Node& root) {
    if (root.name == "xmpmeta" || root.name == "RDF")
        return {parseRealityScan(root)};
    if (root.name == "document")
        return parseMetashape(root);
    if (root.find("views"))
        return parseMeshroom(root);
    if (root.find("frames"))
        return parseNerfstudio(root);
    if (root.find("cameraTransform"))
        return {parseFspyCamera(root)};
    return root.find("cam0") ? parseKalibr(root) : parseOpenCv(root);
}

CameraSet readSingleFile(const Path& path) {
    const std::string extension = lowerCaseExtension(path);
    CameraSet cameras = namingErrors(toUtf8(path), [&] { return parseCameraFile(readFile(path), extension); });
    if (extension == ".xmp" || extension == ".fspy")
        cameras[0].photoName = toUtf8(extension == ".xmp" ? path.stem() : path.filename());
    if (extension != ".out")
        return cameras;
    const Path folder = fs::absolute(path).parent_path();
    std::error_code ignored;
    for (const Path& list : {Path(path) += ".list.txt", Path(path).replace_extension(".list.txt"), folder / "list.txt",
                             folder.parent_path() / "list.txt"}) {
        if (fs::is_regular_file(list, ignored)) {
            namingErrors(toUtf8(list), [&] { applyBundlerList(readFile(list), cameras); });
            break;
        }
    }
    return cameras;
}

CameraSet readFolder(const Path& folder) {
    if (const auto model = findColmapModel(folder))
        return readColmap(*model);
    std::error_code error;
    for (const char* name : {"transforms.json", "cameras.sfm", "bundle.out"})
        if (fs::is_regular_file(folder / name, error))
            return readSingleFile(folder / name);

    CameraSet cameras;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::end(entry); entry.increment(error))
        if (lowerCaseExtension(entry->path()) == ".xmp" && !toUtf8(entry->path().filename()).starts_with('.'))
            cameras.push_back(readSingleFile(entry->path()).front());
    if (cameras.empty())
        throw Error(toUtf8(folder),
                    translate("Cameras", "holds neither COLMAP's cameras and images files nor XMP files"));
    std::ranges::sort(cameras, {}, &FileCamera::photoName);
    return cameras;
}

} // namespace

void failAtLensModel(const std::string& name) {
    throw Error(translate("Cameras", "the lens model %1 is not supported").arg(name));
}

CameraSet parseCameraFile(std::string_view content, const std::string& extension) {
    CameraSet cameras;
    if (extension == ".xml" || extension == ".xmp")
        cameras = parseTree(parseXml(content));
    else if (extension == ".json" || extension == ".sfm")
        cameras = parseTree(parseJson(content, {"structure"}));
    else if (extension == ".yaml" || extension == ".yml")
        cameras = parseTree(parseYaml(content));
    else if (extension == ".fspy")
        cameras = parseFspyProject(content);
    else if (extension == ".out")
        cameras = parseBundler(content);
    else if (extension == ".txt")
        cameras = {parseOCamCalib(content)};
    if (cameras.empty())
        throw Error(translate("Cameras", "holds no cameras in a known format"));
    return cameras;
}

CameraSet readCameraSet(const Path& path) {
    std::error_code ignored;
    if (!fs::exists(path, ignored))
        throw Error(toUtf8(path), translate("Cameras", "there is no such file or folder"));
    if (fs::is_directory(path, ignored))
        return readFolder(path);
    return isColmapFile(path) ? readColmap(path) : readSingleFile(path);
}

void settleFisheye(FileCamera& camera, std::optional<bool> isFisheye, const Path& file) {
    if (!camera.lensIfFisheye)
        return;
    if (!isFisheye)
        throw FisheyeQuestion(
            toUtf8(file),
            translate("Cameras",
                      "does not say whether its four distortion coefficients are a fisheye's or an ordinary lens's"));
    if (*isFisheye)
        camera.lens = *camera.lensIfFisheye;
}

LensDescription sizedLens(const FileCamera& camera, ivec2 photoSize) {
    LensDescription lens = camera.lens;
    if (camera.units == LensUnits::CalibratedPixels)
        return lens;
    lens.size = photoSize;
    if (camera.units == LensUnits::PixelsFromCorner)
        return lens;
    const double unit = camera.units == LensUnits::LongSidesFromCentre ? std::max(photoSize.x, photoSize.y) : 1;
    lens.focalLength *= unit;
    lens.skew *= unit;
    lens.principalPoint = lens.principalPoint * unit + dvec2(photoSize) / 2.0;
    return lens;
}

} // namespace spolvero::cameras
