#include "blend/marks.h"

#include "base/parallel.h"

#include <algorithm>

namespace spolvero {
namespace {

constexpr size_t samplesPerRun = 256;

void applyMark(const Survey& survey, size_t sample, const PhotoMark& mark, std::vector<PhotoChoice>& choices) {
    const std::span<const uint32_t> seen = survey.at(sample);
    const auto marked = std::ranges::find_if(seen, [&](uint32_t i) { return survey.photoOf(i) == mark.photo; });
    if (marked == seen.end())
        return;
    for (const uint32_t other : seen) {
        if (mark.choice == PhotoChoice::Use && choices[other] == PhotoChoice::Use)
            choices[other] = PhotoChoice::Automatic;
    }
    choices[*marked] = mark.choice;
}

} // namespace

std::vector<PhotoChoice> choicesBySwitches(const Survey& survey, const PhotoSet& set) {
    std::vector<PhotoChoice> choices(survey.observations().size(), PhotoChoice::Automatic);
    for (size_t photo = 0; photo < set.photos.size(); ++photo) {
        if (!set.photos[photo].enabled)
            std::fill(choices.begin() + survey.firstOf(photo), choices.begin() + survey.endOf(photo),
                      PhotoChoice::Never);
    }
    return choices;
}

void applyMarks(const Survey& survey, const PhotoSet& set, std::vector<PhotoChoice>& choices) {
    const std::vector<SurfacePoint>& points = survey.samples().points;
    parallelFor(points.size() / samplesPerRun + 1, [&](size_t run) {
        const size_t first = run * samplesPerRun;
        const size_t end = std::min(first + samplesPerRun, points.size());
        Box3 bounds;
        for (size_t sample = first; sample < end; ++sample)
            bounds.add(points[sample].position);
        for (const PhotoMark& mark : set.marks) {
            if (mark.photo >= set.photos.size() || !set.photos[mark.photo].enabled ||
                !bounds.overlaps({mark.centre - mark.radius, mark.centre + mark.radius}))
                continue;
            for (size_t sample = first; sample < end; ++sample) {
                if (glm::distance(points[sample].position, mark.centre) <= mark.radius)
                    applyMark(survey, sample, mark, choices);
            }
        }
    });
}

} // namespace spolvero
