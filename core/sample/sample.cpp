#include "sample/sample.h"

#include "base/error.h"
#include "base/parallel.h"
#include "io/image_file.h"
#include "sample/studio.h"

#include <atomic>
#include <glm/gtc/quaternion.hpp>
#include <map>
#include <sstream>

namespace spolvero {
namespace {

using sample::Studio;

/// Degrees round from the front, and above the horizon. They are uneven so as to reach behind the handles and under the
/// lip.
constexpr std::array<dvec2, 10> viewpoints{
    {{0, 0}, {45, 50}, {60, -30}, {120, 10}, {165, -50}, {180, 50}, {210, -20}, {240, 20}, {300, -30}, {330, 50}}};

Pose poseOf(size_t photo) {
    constexpr dvec3 target{0, 0.59, 0};
    constexpr double distance = 2.5;
    const dvec2 angles = viewpoints[photo] * degree;
    const dvec3 outwards(std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y),
                         std::cos(angles.x) * std::cos(angles.y));
    return Pose::lookingAt(target + distance * outwards, target, {0, 1, 0});
}

std::string photoName(size_t photo) {
    return (photo < 9 ? "vase_0" : "vase_") + std::to_string(photo + 1) + ".jpg";
}

std::ostringstream numberStream(int digits) {
    std::ostringstream text;
    text.imbue(std::locale::classic());
    text.precision(digits);
    return text;
}

std::string objText(const Studio& studio) {
    const Mesh& mesh = studio.mesh();
    std::ostringstream text = numberStream(6);
    text << "o vase\n";
    for (const vec3 position : mesh.positions)
        text << "v " << position.x << ' ' << position.y << ' ' << position.z << '\n';
    for (const vec3 normal : studio.normals())
        text << "vn " << normal.x << ' ' << normal.y << ' ' << normal.z << '\n';
    std::map<std::pair<float, float>, size_t> uvNumbers;
    for (const vec2 uv : mesh.uvs) {
        if (uvNumbers.try_emplace({uv.x, uv.y}, uvNumbers.size() + 1).second)
            text << "vt " << uv.x << ' ' << uv.y << '\n';
    }
    for (size_t corner = 0; corner < mesh.uvs.size(); ++corner) {
        const uint32_t vertex = mesh.triangles[corner / 3][corner % 3] + 1;
        text << (corner % 3 == 0 ? "f " : " ") << vertex << '/' << uvNumbers[{mesh.uvs[corner].x, mesh.uvs[corner].y}]
             << '/' << vertex << (corner % 3 == 2 ? "\n" : "");
    }
    return text.str();
}

void writeCameras(const Path& folder) {
    std::ostringstream lens = numberStream(12);
    lens << "1 SIMPLE_PINHOLE " << Studio::photoSize.x << ' ' << Studio::photoSize.y << ' ' << Studio::focalLength
         << ' ' << Studio::photoSize.x / 2 << ' ' << Studio::photoSize.y / 2 << '\n';
    std::ostringstream poses = numberStream(12);
    for (size_t photo = 0; photo < viewpoints.size(); ++photo) {
        const Pose pose = poseOf(photo);
        const glm::dquat turn = glm::quat_cast(pose.cameraFromWorld);
        const dvec3 shift = pose.toCamera(dvec3(0));
        poses << photo + 1 << ' ' << turn.w << ' ' << turn.x << ' ' << turn.y << ' ' << turn.z << ' ' << shift.x << ' '
              << shift.y << ' ' << shift.z << " 1 " << photoName(photo) << "\n\n";
    }
    writeFile(folder / "cameras.txt", lens.str());
    writeFile(folder / "images.txt", poses.str());
    writeFile(folder / "points3D.txt", "");
}

void createFolder(const Path& folder) {
    std::error_code failure;
    std::filesystem::create_directories(folder, failure);
    if (failure)
        throw Error(toUtf8(folder), translate("Sample", "The folder cannot be created: %1").arg(failure.message()));
}

} // namespace

SampleFiles writeSample(const Path& folder, const Progress& progress) {
    SampleFiles files{folder / "vase.obj", folder / "cameras", folder / "photos"};
    progress.report(0);
    createFolder(files.cameras);
    createFolder(files.photos);

    const Studio studio;
    const Progress photographing = progress.step(0.2, 1);
    std::atomic<int> done = 0;
    parallelFor(viewpoints.size(), [&](size_t photo) {
        writeImage(studio.photograph(poseOf(photo)), files.photos / photoName(photo));
        photographing.report(static_cast<double>(++done) / viewpoints.size());
    });
    writeCameras(files.cameras);
    writeFile(files.mesh, objText(studio));
    return files;
}

} // namespace spolvero
