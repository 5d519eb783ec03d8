#include "base/error.h"
#include "io/cameras/formats.h"

namespace spolvero::cameras {

CameraSet parseBundler(std::string_view content) {
    TextScanner text(content);
    const double count = readNumberLine(text, 2)[0];
    CameraSet cameras;
    while (static_cast<double>(cameras.size()) < count) {
        Numbers values;
        for (int line = 0; line < 5; ++line) {
            const Numbers three = readNumberLine(text, 3);
            values.insert(values.end(), three.begin(), three.begin() + 3);
        }
        FileCamera& camera = cameras.emplace_back(FileCamera{.units = LensUnits::PixelsFromCentre});
        camera.lens.focalLength = dvec2(values[0]);
        camera.lens.distortion.radial = {values[1], values[2]};
        if (values[0] != 0)
            camera.pose = poseFromExtrinsics(openGlFlip * matrixFromRows(std::span(values).subspan(3)),
                                             openGlFlip * dvec3(values[12], values[13], values[14]));
    }
    return cameras;
}

void applyBundlerList(std::string_view list, CameraSet& cameras) {
    std::vector<std::string_view> names;
    for (TextScanner text(list); findContent(text);) {
        // A line may end in "0 focal-length".
        const std::string_view line = text.restOfLine();
        const size_t tail = line.rfind(" 0 ");
        const bool hasTail = tail != std::string_view::npos && TextScanner(line.substr(tail + 3)).tryNumber();
        names.push_back(hasTail ? line.substr(0, tail) : line);
    }
    if (names.size() != cameras.size())
        throw Error(translate("Cameras", "lists %1 photos for %2 cameras").arg(names.size()).arg(cameras.size()));
    for (size_t i = 0; i < names.size(); ++i)
        cameras[i].photoName = names[i];
}

} // namespace spolvero::cameras
