#include "io/cameras/colmap.h"

#include "io/cameras/scanners.h"

#include <algorithm>
#include <array>
#include <glm/gtc/quaternion.hpp>
#include <map>

namespace spolvero {
namespace {

struct ColmapModel {
    std::string_view name;
    LensModel model;
    /// A letter for each parameter: f one focal length, F and G two; x and y the principal point; m the model's own;
    /// k radial, d divisor, p tangential, s prism; q tangential and t prism in other orders; - unused.
    std::string_view layout;
};

// By COLMAP's model id.
constexpr std::array<ColmapModel, 18> models{{
    {"SIMPLE_PINHOLE", LensModel::Perspective, "fxy"},
    {"PINHOLE", LensModel::Perspective, "FGxy"},
    {"SIMPLE_RADIAL", LensModel::Perspective, "fxyk"},
    {"RADIAL", LensModel::Perspective, "fxykk"},
    {"OPENCV", LensModel::Perspective, "FGxykkpp"},
    {"OPENCV_FISHEYE", LensModel::Equidistant, "FGxymmmm"},
    {"FULL_OPENCV", LensModel::Perspective, "FGxykkppkddd"},
    {"FOV", LensModel::FieldOfView, "FGxym"},
    {"SIMPLE_RADIAL_FISHEYE", LensModel::Equidistant, "fxym"},
    {"RADIAL_FISHEYE", LensModel::Equidistant, "fxymm"},
    {"THIN_PRISM_FISHEYE", LensModel::Equidistant, "FGxykkppkktt"},
    {"RAD_TAN_THIN_PRISM_FISHEYE", LensModel::Equidistant, "FGxymmmmmmqqssss"},
    {"SIMPLE_DIVISION", LensModel::Division, "fxym"},
    {"DIVISION", LensModel::Division, "FGxym"},
    {"SIMPLE_FISHEYE", LensModel::Equidistant, "fxy"},
    {"FISHEYE", LensModel::Equidistant, "FGxy"},
    {"EUCM", LensModel::ExtendedUnified, "FGxymm"},
    {"EQUIRECTANGULAR", LensModel::Equirectangular, "--"},
}};

void setParameter(LensDescription& lens, char role, double value) {
    Distortion& distortion = lens.distortion;
    switch (role) {
    case 'f':
        lens.focalLength = dvec2(value);
        break;
    case 'F':
        lens.focalLength.x = value;
        break;
    case 'G':
        lens.focalLength.y = value;
        break;
    case 'x':
        lens.principalPoint.x = value;
        break;
    case 'y':
        lens.principalPoint.y = value;
        break;
    case 'm':
        lens.parameters.push_back(value);
        break;
    case 'k':
        distortion.radial.push_back(value);
        break;
    case 'd':
        distortion.divisor.push_back(value);
        break;
    case 'p':
        distortion.tangential.push_back(value);
        break;
    case 'q':
        distortion.tangential.insert(distortion.tangential.begin(), value);
        break;
    case 's':
        distortion.prism.push_back(value);
        break;
    case 't':
        distortion.prism.insert(distortion.prism.end(), {value, 0});
        break;
    default:
        break;
    }
}

LensDescription describe(const ColmapModel& model, ivec2 size, const std::vector<double>& values) {
    if (model.model == LensModel::Equirectangular)
        return panoramaDescription(size);
    LensDescription lens{model.model, size};
    for (size_t i = 0; i < values.size(); ++i)
        setParameter(lens, model.layout[i], values[i]);
    return lens;
}

Error unknownModel(const ColmapFiles& files, std::string name) {
    return {files.camerasName, translate("Cameras", "the lens model %1 is unknown").arg(std::move(name))};
}

using Lenses = std::map<uint32_t, LensDescription>;

/// `pose` is a quaternion, w first, then a translation.
FileCamera assemble(const ColmapFiles& files, const Lenses& lenses, uint32_t lensId, std::string_view name,
                    const std::vector<double>& pose) {
    const auto lens = lenses.find(lensId);
    if (lens == lenses.end())
        throw Error(files.imagesName, translate("Cameras", "%1 uses camera %2, which %3 does not list")
                                          .arg(std::string(name))
                                          .arg(lensId)
                                          .arg(files.camerasName));
    const glm::dquat turn(pose[0], pose[1], pose[2], pose[3]);
    const glm::dmat3 rotation = glm::mat3_cast(turn / glm::length(turn));
    return {std::string(name), poseFromExtrinsics(rotation, {pose[4], pose[5], pose[6]}), lens->second};
}

std::vector<double> readDoubles(ByteScanner& bytes, size_t count) {
    std::vector<double> values(count);
    std::ranges::generate(values, [&] { return bytes.read<double>(); });
    return values;
}

bool holdsModel(const Path& folder, const std::string& extension) {
    std::error_code ignored;
    return exists(folder / ("cameras" + extension), ignored) && exists(folder / ("images" + extension), ignored);
}

} // namespace

CameraSet parseColmapText(const ColmapFiles& files) {
    Lenses lenses;
    for (WordScanner text(files.cameras, files.camerasName); text.skipComments();) {
        WordScanner line(text.line(), files.camerasName);
        const int id = line.count();
        const std::string_view name = line.word();
        const auto* model = std::ranges::find(models, name, &ColmapModel::name);
        if (model == models.end())
            throw unknownModel(files, std::string(name));
        const ivec2 size{line.count(), line.count()};
        const std::vector<double> values = line.remainingNumbers();
        if (values.size() != model->layout.size())
            throw Error(files.camerasName, translate("Cameras", "%1 takes %2 parameters, not %3")
                                               .arg(std::string(name))
                                               .arg(model->layout.size())
                                               .arg(values.size()));
        lenses[id] = describe(*model, size, values);
    }

    CameraSet cameras;
    for (WordScanner text(files.images, files.imagesName); text.skipComments();) {
        WordScanner line(text.line(), files.imagesName);
        line.word();
        const std::vector<double> pose = line.numbers(7);
        const int lensId = line.count();
        cameras.push_back(assemble(files, lenses, lensId, line.line(), pose));

        // Scripts often leave out the line of key points. Those are numbers to the end, and a photo's name is not.
        WordScanner ahead = text;
        const std::string_view next = ahead.line();
        if (next.find_first_not_of("0123456789+-.eE \t") == std::string_view::npos)
            text = ahead;
    }
    return cameras;
}

CameraSet parseColmapBinary(const ColmapFiles& files) {
    Lenses lenses;
    ByteScanner bytes(files.cameras, files.camerasName);
    for (auto left = bytes.read<uint64_t>(); left > 0; --left) {
        const auto id = bytes.read<uint32_t>();
        const auto modelId = bytes.read<uint32_t>();
        if (modelId >= models.size())
            throw unknownModel(files, std::to_string(modelId));
        const ivec2 size{bytes.read<uint64_t>(), bytes.read<uint64_t>()};
        lenses[id] = describe(models[modelId], size, readDoubles(bytes, models[modelId].layout.size()));
    }

    CameraSet cameras;
    bytes = ByteScanner(files.images, files.imagesName);
    for (auto left = bytes.read<uint64_t>(); left > 0; --left) {
        constexpr size_t keyPointBytes = 24;
        bytes.read<uint32_t>();
        const std::vector<double> pose = readDoubles(bytes, 7);
        const auto lensId = bytes.read<uint32_t>();
        cameras.push_back(assemble(files, lenses, lensId, bytes.nulEndedText(), pose));
        bytes.take(bytes.read<uint64_t>(), keyPointBytes);
    }
    return cameras;
}

std::optional<Path> findColmapModel(const Path& folder) {
    for (const Path& place : {folder, folder / "sparse" / "0", folder / "sparse", folder / "0"})
        if (holdsModel(place, ".bin") || holdsModel(place, ".txt"))
            return place;
    return std::nullopt;
}

CameraSet readColmap(const Path& modelFolder) {
    const bool isBinary = holdsModel(modelFolder, ".bin");
    const Path camerasPath = modelFolder / (isBinary ? "cameras.bin" : "cameras.txt");
    const Path imagesPath = modelFolder / (isBinary ? "images.bin" : "images.txt");
    const Bytes cameras = readFile(camerasPath);
    const Bytes images = readFile(imagesPath);
    const ColmapFiles files{cameras, images, toUtf8(camerasPath), toUtf8(imagesPath)};
    return isBinary ? parseColmapBinary(files) : parseColmapText(files);
}

} // namespace spolvero
