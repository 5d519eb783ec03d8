#include "base/error.h"
#include "io/cameras/byte_scanner.h"
#include "io/cameras/formats.h"

namespace spolvero::cameras {

FileCamera parseFspyCamera(const Node& root) {
    // fSpy's image plane has y up, and runs from -1 to 1 along the longer side.
    const ivec2 size = frameSize(root.number("imageWidth"), root.number("imageHeight"));
    const double unit = std::max(size.x, size.y) / 2.0;
    const Node& centre = root.at("principalPoint");
    return {.pose = poseFromOpenGl(root.at("cameraTransform").numbers(16)),
            .lens = {LensModel::Perspective, size, dvec2(unit / std::tan(root.number("horizontalFieldOfView") / 2)),
                     dvec2(size) / 2.0 + unit * dvec2(centre.number("x"), -centre.number("y"))}};
}

CameraSet parseFspyProject(std::string_view content) {
    ByteScanner bytes(content);
    if (bytes.take(4) != "fspy" || bytes.read<uint32_t>() != 1)
        throw Error(translate("Cameras", "is not an fSpy project of version 1"));
    const auto stateSize = bytes.read<uint32_t>();
    const auto photoSize = bytes.read<uint32_t>();
    const Node state = parseJson(bytes.take(stateSize));
    const Node* solved = state.find("cameraParameters");
    FileCamera camera = solved ? parseFspyCamera(*solved) : FileCamera{};
    camera.embeddedPhoto = std::make_shared<const Bytes>(bytes.take(photoSize));
    return {camera};
}

} // namespace spolvero::cameras
