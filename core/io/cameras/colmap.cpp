#include "io/cameras/colmap.h"

#include "io/cameras/byte_scanner.h"
#include "io/cameras/formats.h"
#include "io/naming_errors.h"

#include <algorithm>
#include <array>
#include <glm/gtc/quaternion.hpp>

namespace spolvero::cameras {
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

/// `pose` is a quaternion, w first, then a translation.
FileCamera assemble(const ColmapLenses& lenses, int64_t lensId, std::string_view name, const Numbers& pose) {
    const auto lens = lenses.find(lensId);
    if (name.empty() || lens == lenses.end())
        throw Error(translate("Cameras", "the image \"%1\" needs a name and a listed camera; it has camera %2")
                        .arg(std::string(name))
                        .arg(lensId));
    const glm::dquat turn(pose[0], pose[1], pose[2], pose[3]);
    const glm::dmat3 rotation = glm::mat3_cast(turn / glm::length(turn));
    return {std::string(name), poseFromExtrinsics(rotation, {pose[4], pose[5], pose[6]}), lens->second};
}

Numbers readDoubles(ByteScanner& bytes, size_t count) {
    Numbers values(count);
    std::ranges::generate(values, [&] { return bytes.read<double>(); });
    return values;
}

int64_t readId(TextScanner& text) {
    const double id = text.number();
    return std::abs(id) < 1e15 ? static_cast<int64_t>(id) : -1;
}

} // namespace

ColmapLenses parseColmapTextLenses(std::string_view content) {
    ColmapLenses lenses;
    for (TextScanner text(content); findContent(text);) {
        const int64_t id = readId(text);
        const std::string name(text.word());
        const auto* model = std::ranges::find(models, name, &ColmapModel::name);
        if (model == models.end())
            failAtLensModel(name);
        const double width = text.number();
        const ivec2 size = frameSize(width, text.number());
        const Numbers values = readNumberLine(text, 0);
        if (values.size() != model->layout.size())
            throw Error(translate("Cameras", "%1 takes %2 parameters, not %3")
                            .arg(name)
                            .arg(model->layout.size())
                            .arg(values.size()));
        lenses[id] = describe(*model, size, values);
    }
    return lenses;
}

CameraSet parseColmapTextImages(std::string_view content, const ColmapLenses& lenses) {
    CameraSet cameras;
    for (TextScanner text(content); findContent(text);) {
        text.number();
        Numbers pose(7);
        std::ranges::generate(pose, [&] { return text.number(); });
        const int64_t lensId = readId(text);
        cameras.push_back(assemble(lenses, lensId, text.restOfLine(), pose));

        // Scripts often leave out the line of key points. Those are numbers to the end, and a photo's name is not.
        text.nextLine();
        TextScanner ahead = text;
        if (ahead.restOfLine().find_first_not_of("0123456789+-.eE \t") == std::string_view::npos)
            text = ahead;
    }
    return cameras;
}

ColmapLenses parseColmapBinaryLenses(std::string_view content) {
    ColmapLenses lenses;
    ByteScanner bytes(content);
    for (auto left = bytes.read<uint64_t>(); left > 0; --left) {
        const auto id = bytes.read<uint32_t>();
        const auto modelId = bytes.read<uint32_t>();
        if (modelId >= models.size())
            failAtLensModel(std::to_string(modelId));
        const auto width = bytes.read<uint64_t>();
        const ivec2 size = frameSize(width, bytes.read<uint64_t>());
        lenses[id] = describe(models[modelId], size, readDoubles(bytes, models[modelId].layout.size()));
    }
    return lenses;
}

CameraSet parseColmapBinaryImages(std::string_view content, const ColmapLenses& lenses) {
    constexpr size_t keyPointBytes = 24;
    CameraSet cameras;
    ByteScanner bytes(content);
    for (auto left = bytes.read<uint64_t>(); left > 0; --left) {
        bytes.read<uint32_t>();
        const Numbers pose = readDoubles(bytes, 7);
        const auto lensId = bytes.read<uint32_t>();
        cameras.push_back(assemble(lenses, lensId, bytes.nulEndedText(), pose));
        bytes.take(bytes.read<uint64_t>(), keyPointBytes);
    }
    return cameras;
}

bool isColmapFile(const Path& path) {
    constexpr std::array stems{"cameras", "images", "points3D", "rigs", "frames"};
    return (path.extension() == ".bin" || path.extension() == ".txt") &&
           std::ranges::contains(stems, toUtf8(path.stem()));
}

std::optional<Path> findColmapModel(const Path& folder) {
    std::error_code ignored;
    for (const Path& place : {folder, folder / "sparse" / "0", folder / "sparse", folder / "0"})
        for (const char* name : {"cameras.bin", "cameras.txt"})
            if (exists(place / name, ignored))
                return place / name;
    return std::nullopt;
}

CameraSet readColmap(const Path& file) {
    const bool isBinary = file.extension() == ".bin";
    const Path lensPath = (file.parent_path() / "cameras") += file.extension();
    const Path imagePath = (file.parent_path() / "images") += file.extension();
    const ColmapLenses lenses = namingErrors(toUtf8(lensPath), [&] {
        return (isBinary ? parseColmapBinaryLenses : parseColmapTextLenses)(readFile(lensPath));
    });
    return namingErrors(toUtf8(imagePath), [&] {
        return (isBinary ? parseColmapBinaryImages : parseColmapTextImages)(readFile(imagePath), lenses);
    });
}

} // namespace spolvero::cameras
