#include "io/environment_file.h"

#include "base/error.h"
#include "image/image_operations.h"
#include "io/image_file.h"
#include "lighting/panorama.h"

#include <QRegularExpression>
#include <algorithm>

namespace spolvero {
namespace {

/// The first word of each is the one that we write. The axes are those of OpenGL's cube maps.
constexpr std::array faceWords{"front|f|pz|posz", "right|r|px|posx",  "back|b|nz|negz",
                               "left|l|nx|negx",  "up|u|top|py|posy", "down|d|bottom|ny|negy"};

/// Larger than it is kept, since the last halving is done in linear light.
Image readLarge(const Path& file) {
    return readImage(file, {.followExifOrientation = true, .longestSide = 2 * widestPanorama});
}

bool hasShape(const Image& image, double widthPerHeight) {
    return std::abs(image.size().x / widthPerHeight - image.size().y) <= std::max(1.0, 0.02 * image.size().y);
}

Image shrunk(Image image, int longestSide) {
    const ivec2 size = fitWithin(image.size(), longestSide);
    return size == image.size() ? std::move(image) : converted(encodedLight(linearLightOf(image, size)), image.type());
}

Image readSquare(const Path& file) {
    Image image = readLarge(file);
    if (!hasShape(image, 1))
        throw Error(toUtf8(file),
                    translate("Environment", "is not square, as a cube's face or a ball's picture must be"));
    return shrunk(std::move(image), widestPanorama / 2);
}

Image readFaces(const std::vector<Path>& files) {
    std::vector<Image> faces;
    SampleType type = SampleType::Byte;
    for (const Path& file : inFaceOrder(files))
        type = std::max(type, faces.emplace_back(readSquare(file)).type());
    return converted(panoramaOfFaces(faces), type);
}

Image readPicture(const std::vector<Path>& files, EnvironmentLayout layout) {
    if (layout == EnvironmentLayout::AllAround && files.size() == faceWords.size())
        return readFaces(files);
    if (files.size() != 1)
        throw Error(translate("Environment", "An environment is one image, or the six faces of a cube. There are %1.")
                        .arg(files.size()));
    if (layout != EnvironmentLayout::AllAround) {
        Image ball = readSquare(files[0]);
        return layout == EnvironmentLayout::Matcap ? std::move(ball)
                                                   : converted(panoramaOfMirrorBall(ball), ball.type());
    }
    Image panorama = readLarge(files[0]);
    if (!hasShape(panorama, 2))
        throw Error(toUtf8(files[0]),
                    translate("Environment", "is not twice as wide as it is high, as a whole panorama is. A square "
                                             "picture of a ball can be loaded as a mirror ball or as a matcap."));
    return shrunk(std::move(panorama), widestPanorama);
}

} // namespace

Environment readEnvironment(const std::vector<Path>& files, EnvironmentLayout layout) {
    Environment environment{.isMatcap = layout == EnvironmentLayout::Matcap};
    environment.picture = std::make_shared<const Image>(readPicture(files, layout));
    environment.name = toUtf8(files.front().filename());
    return environment;
}

std::vector<Path> inFaceOrder(std::vector<Path> files) {
    std::vector<Path> ordered;
    for (const char* words : faceWords) {
        const QRegularExpression ending(QString("(%1)$").arg(words), QRegularExpression::CaseInsensitiveOption);
        const auto named = std::ranges::find_if(files, [&](const Path& file) {
            return ending.match(QString::fromStdString(toUtf8(file.stem()))).hasMatch();
        });
        if (named != files.end())
            ordered.push_back(*named);
    }
    std::ranges::sort(files);
    return ordered.size() == files.size() ? ordered : files;
}

std::vector<Path> faceFilesFor(const Path& path) {
    std::vector<Path> files;
    for (const std::string_view words : faceWords) {
        files.push_back(path.parent_path() / path.stem());
        files.back() += "_" + std::string(words.substr(0, words.find('|')));
        files.back() += path.extension();
    }
    return files;
}

} // namespace spolvero
