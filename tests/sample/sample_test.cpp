#include <QTest>

#include "io/camera_file.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "sample/glaze.h"
#include "sample/sample.h"
#include "support/scratch_folder.h"

#include <algorithm>

using namespace spolvero;

namespace {

bool isBetween(const Mesh& mesh, size_t triangle, vec3 from, vec3 to) {
    const auto side = [&](int k) {
        return glm::dot(to - from,
                        glm::cross(mesh.corner(triangle, k) - from, mesh.corner(triangle, (k + 1) % 3) - from)) < 0;
    };
    if (side(0) != side(1) || side(1) != side(2))
        return false;
    const vec3 normal = mesh.faceNormal(triangle);
    return glm::dot(from - mesh.corner(triangle, 0), normal) * glm::dot(to - mesh.corner(triangle, 0), normal) < 0;
}

bool isBlocked(const Mesh& mesh, vec3 from, vec3 to) {
    for (size_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        if (isBetween(mesh, triangle, from, to))
            return true;
    }
    return false;
}

} // namespace

class SampleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void photosShowTheGlazeWhereCamerasAndMeshPutIt() {
        const test::ScratchFolder folder;
        const SampleFiles files = writeSample(folder / "new");
        Notices notices;
        const Model model = readModel(files.mesh, notices);
        const Mesh& mesh = model.mesh;
        const std::vector<Photo> photos = importPhotos({files.cameras, files.photos, mesh.origin}, notices);
        QVERIFY(notices.empty());
        QCOMPARE(photos.size(), 10U);
        QVERIFY(std::ranges::all_of(mesh.parts, &Part::hasUvs));
        QVERIFY(model.materials.front().textures.empty());

        std::vector<Image> images(photos.size());
        std::ranges::transform(photos, images.begin(), [](const Photo& photo) { return readPhoto(photo.file); });
        const Image glaze = sample::paintGlaze();
        double area = 0;
        double seenArea = 0;
        std::vector<float> errors;
        for (size_t t = 0; t < mesh.triangles.size(); t += 53) {
            const vec3 normal = mesh.faceNormal(t);
            const vec3 point = (mesh.corner(t, 0) + mesh.corner(t, 1) + mesh.corner(t, 2)) / 3.0F;
            const vec2 uv = (mesh.uvs[3 * t] + mesh.uvs[3 * t + 1] + mesh.uvs[3 * t + 2]) / 3.0F;
            const vec3 painted = glaze.pixel(vec2(uv.x, 1 - uv.y) * vec2(glaze.size()));
            bool seen = false;
            for (size_t i = 0; i < photos.size() && !seen; ++i) {
                const Camera& camera = photos[i].camera;
                const vec3 eye = camera.pose.position;
                seen = glm::dot(normal, glm::normalize(eye - point)) > 0.3F &&
                       !isBlocked(mesh, point + 1e-4F * normal, eye);
                if (seen) {
                    const ivec2 pixel = camera.lens->project(camera.pose.toCamera(point));
                    QVERIFY(glm::clamp(pixel, ivec2(0), images[i].size() - 1) == pixel);
                    // Shading changes a colour's length only.
                    errors.push_back(
                        glm::distance(glm::normalize(vec3(images[i].pixel(pixel))), glm::normalize(painted)));
                }
            }
            const double size = glm::length(glm::cross(mesh.corner(t, 1) - point, mesh.corner(t, 2) - point));
            area += size;
            seenArea += seen ? size : 0;
        }
        std::ranges::sort(errors);
        // The rest is the handles' ends, which lie inside the body.
        QCOMPARE_GT(seenArea / area, 0.97);
        QCOMPARE_LT(errors[errors.size() * 8 / 10], 0.08F);
    }

    void namesAFolderThatCannotBeCreated() {
        const test::ScratchFolder folder;
        QVERIFY_THROWS_EXCEPTION(Error, writeSample(folder.write("file", "")));
    }
};

QTEST_APPLESS_MAIN(SampleTest)
#include "sample_test.moc"
