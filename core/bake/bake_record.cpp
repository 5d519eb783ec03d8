#include "bake/bake_record.h"

#include "document/photo_set.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr float invisibleChange = 0.5F / 255;
constexpr float guideReachInSamples = 4;
constexpr size_t samplesPerBox = 64;

bool differs(vec4 before, vec4 after) {
    const vec3 shift = glm::abs(vec3(after - before));
    return std::max({shift.r, shift.g, shift.b}) > invisibleChange ||
           std::abs(after.w - before.w) > 0.01F * std::max(std::abs(before.w), std::abs(after.w)) + 1e-6F;
}

} // namespace

bool BakeRecord::sharesSurveyWith(const Document& document, const PhotoSet& other) const {
    const auto landsAlike = [](const Photo& a, const Photo& b) {
        return a.file == b.file && a.camera == b.camera && a.mask == b.mask && a.blockers == b.blockers;
    };
    return survey && takesPhotosAlike(document, scene) && blocksAlike(document, scene, set) &&
           other.settings == set.settings && std::ranges::equal(other.photos, set.photos, landsAlike);
}

std::vector<PageKey> BakeRecord::pagesChangedIn(const BakeRecord& later, const TexelMaps& maps) const {
    std::set<PageKey> changed;
    std::vector<Box3> boxes(survey->sampleCount() / samplesPerBox + 1);
    const float reach = guideReachInSamples * survey->samples().spacing;
    for (size_t photo = 0; photo < set.photos.size(); ++photo) {
        const bool changedAllOver = plan.gains[photo] != later.plan.gains[photo] ||
                                    set.photos[photo].enabled != later.set.photos[photo].enabled;
        if (changedAllOver)
            changed.insert(reached[photo].begin(), reached[photo].end());
        for (size_t i = survey->firstOf(photo); i < survey->endOf(photo); ++i) {
            if (!differs(plan.guidance[i], later.plan.guidance[i]))
                continue;
            const uint32_t sample = survey->observations()[i].sample;
            const vec3 point = survey->samples().points[sample].position;
            boxes[sample / samplesPerBox].add(Box3{point - reach, point + reach});
        }
    }
    std::erase_if(boxes, [](const Box3& box) { return box.empty(); });
    for (const PageKey& key : maps.pages()) {
        if (std::ranges::any_of(boxes, [&](const Box3& box) { return box.overlaps(maps.bounds(key)); }))
            changed.insert(key);
    }
    return {changed.begin(), changed.end()};
}

} // namespace spolvero
