#include "bake/photo_sources.h"

#include "bake/bake_record.h"
#include "bake/photo_pass.h"

#include <algorithm>

namespace spolvero {

const CanvasImages& seenPixelsOf(const BakeRecord& record) {
    return record.seenPixels;
}

std::vector<PhotoRank> photosSeeing(const BakeRecord& record, dvec3 point, uint32_t triangle) {
    if (!record.survey)
        return {};
    const Survey& survey = *record.survey;
    const Mesh& mesh = record.scene.model->mesh;
    const dvec3 normal = mesh.faceNormal(triangle);
    constexpr float farthestInSamples = 4;
    float nearestDistance = farthestInSamples * survey.samples().spacing;
    std::span<const uint32_t> seen;
    for (size_t sample = 0; sample < survey.sampleCount(); ++sample) {
        const SurfacePoint& at = survey.samples().points[sample];
        const float distance = glm::distance(at.position, vec3(point));
        // The other side of a thin wall is near too.
        if (distance < nearestDistance && glm::dot(mesh.faceNormal(at.triangleId - 1), normal) > 0.5) {
            nearestDistance = distance;
            seen = survey.at(sample);
        }
    }
    std::vector<PhotoRank> ranks;
    for (const uint32_t i : seen)
        ranks.push_back({survey.photoOf(i), record.plan.scores[i]});
    std::ranges::stable_sort(ranks, std::greater(), &PhotoRank::score);
    return ranks;
}

vec3 colourOfPhoto(size_t photo) {
    constexpr double goldenTurn = 0.381966;
    const auto hue = static_cast<float>(glm::fract(static_cast<double>(photo) * goldenTurn));
    const vec3 pure = glm::clamp(glm::abs(glm::fract(hue + vec3(0, 2, 1) / 3.0F) * 6.0F - 3.0F) - 1.0F, 0.0F, 1.0F);
    return glm::mix(vec3(1), pure, 0.7F) * (photo / 3 % 2 == 0 ? 0.95F : 0.7F);
}

CanvasImages bakeSourceColours(const BakeRecord& record, const Progress& progress) {
    PhotoSet set = record.set;
    for (size_t i = 0; i < set.photos.size(); ++i) {
        set.photos[i].file = {.path = std::to_string(i)};
        set.photos[i].exposure = 0;
        set.photos[i].whiteBalance = vec3(1);
    }
    PhotoSource colours{[](const PhotoFile& file, int) {
        return Image::filled(ivec2(1), SampleType::Byte, vec4(colourOfPhoto(std::stoul(file.path)), 1));
    }};
    BlendPlan weightsOnly{.guidance = record.plan.guidance};
    for (vec4& guidance : weightsOnly.guidance)
        guidance = vec4(vec3(0), guidance.w);

    Gpu gpu;
    const GpuMesh mesh(record.scene);
    const TexelMaps maps(record.scene);
    return PhotoPass(gpu, mesh, maps, record.scene.shapes, set, colours, record.survey.get(), weightsOnly)
        .bake(maps.pages(), {}, progress);
}

} // namespace spolvero
