#include "blend/plan.h"

#include "base/parallel.h"
#include "blend/exposure.h"
#include "blend/marks.h"
#include "blend/surface_blur.h"
#include "image/colour.h"

#include <algorithm>

namespace spolvero {
namespace {

// Outliers and transitions are resolved in fine cells. Colour is shared over broad ones, several times wider than a
// usual error of pose, so that sharing it neither blurs nor embosses. Sharpness is judged over wide ones.
constexpr float fineCellInPixels = 8;
constexpr float fineCellInSamples = 2;
constexpr float broadCellInFineCells = 3;
constexpr float wideCellInFineCells = 16;

// A photo is an outlier where it strays from the median by more than the others do, in sRGB from 0 to 1.
constexpr float outlierFactor = 1.5F;
constexpr float outlierAllowance = 0.02F;
constexpr float outlierFalloff = 0.03F;
constexpr float leastAgreement = 1e-6F;

constexpr float tolerableAgreement = 0.25F;
constexpr float leadersBonus = 3;
constexpr int joiningRounds = 2;
constexpr float detailOfNoise = 0.002F;

/// Of a sample's few values; the lower of two middle ones.
class Median {
public:
    void add(float value) { m_values[m_count++] = value; }
    size_t count() const { return m_count; }
    float value() {
        std::nth_element(m_values.begin(), m_values.begin() + (m_count - 1) / 2, m_values.begin() + m_count);
        return m_values[(m_count - 1) / 2];
    }

private:
    std::array<float, Survey::photosPerSample> m_values{};
    size_t m_count = 0;
};

class Planner {
public:
    Planner(const Survey& survey, const PhotoSet& set)
        : m_survey(survey), m_set(set), m_count(survey.observations().size()),
          m_choices(choicesBySwitches(survey, set)), m_fine(survey, fineCell(survey)),
          m_broad(survey, broadCellInFineCells * fineCell(survey)),
          m_wide(survey, wideCellInFineCells * fineCell(survey)), m_agreement(m_count, 1) {}

    BlendPlan plan() {
        matchExposures();
        if (m_set.blend.rejectOutliers)
            findOutliers();
        score();
        // Only now, so that a mark changes nothing beyond its own surroundings.
        followMarks();
        applyUsersGains();
        m_plan.guidance.resize(m_count);
        shareColour();
        weigh();
        return std::move(m_plan);
    }

private:
    static float fineCell(const Survey& survey) {
        return std::max(fineCellInSamples * survey.samples().spacing, fineCellInPixels * survey.pixelSize());
    }

    bool counts(size_t i) const { return m_choices[i] != PhotoChoice::Never; }
    float counted(size_t i) const { return counts(i) ? 1 : 0; }
    /// Below 1 only for a clear outlier.
    float tolerated(size_t i) const { return std::min(m_agreement[i] / tolerableAgreement, 1.0F); }

    template <class Visit>
    void forEachSample(const Visit& visit) const {
        parallelFor(m_survey.sampleCount(), [&](size_t sample) { visit(m_survey.at(sample)); });
    }

    void expose(size_t photo) {
        for (size_t i = m_survey.firstOf(photo); i < m_survey.endOf(photo); ++i)
            m_colours[i] = srgbFromLinear(linearFromSrgb(m_survey.observations()[i].colour) * m_plan.gains[photo]);
    }

    /// From all photos, on or off, so that switching one changes only the places that it shows.
    void matchExposures() {
        const BlendSettings& blend = m_set.blend;
        m_plan.gains = blend.matchExposure ? matchingGains(m_survey) : std::vector(m_set.photos.size(), vec3(1));
        const bool hasReference = blend.referencePhoto && *blend.referencePhoto < m_set.photos.size();
        const vec3 overall = blend.whiteBalance / (hasReference ? m_plan.gains[*blend.referencePhoto] : vec3(1));
        for (vec3& gain : m_plan.gains)
            gain *= overall;
        m_colours.resize(m_count);
        parallelFor(m_set.photos.size(), [&](size_t photo) { expose(photo); });
    }

    /// After the vote, in which a photo that the user brightened would lose.
    void applyUsersGains() {
        parallelFor(m_set.photos.size(), [&](size_t photo) {
            if (const vec3 own = m_set.photos[photo].gain(); own != vec3(1)) {
                m_plan.gains[photo] *= own;
                expose(photo);
            }
        });
    }

    std::vector<float> distancesFromMedian() const {
        std::vector<float> distances(m_count);
        forEachSample([&](std::span<const uint32_t> seen) {
            std::array<Median, 3> channels;
            for (const uint32_t i : seen) {
                for (int channel = 0; channel < 3 && counts(i); ++channel)
                    channels[channel].add(m_colours[i][channel]);
            }
            // Two photos have no majority.
            if (channels[0].count() < 3)
                return;
            // Of an even number, the two middle values both belong to the majority, or there is none.
            const vec3 median(channels[0].value(), channels[1].value(), channels[2].value());
            for (const uint32_t i : seen)
                distances[i] = glm::distance(m_colours[i], median);
        });
        return distances;
    }

    void findOutliers() {
        std::vector<float> distances = distancesFromMedian();
        std::vector<float> straying(m_count);
        m_fine.apply([&](size_t i) { return vec4(distances[i], 0, 0, counted(i)); },
                     [&](size_t i, vec3 mean) { straying[i] = mean.x; });
        forEachSample([&](std::span<const uint32_t> seen) {
            Median usual;
            for (const uint32_t i : seen) {
                if (counts(i))
                    usual.add(straying[i]);
            }
            if (usual.count() < 3)
                return;
            const float allowed = outlierFactor * usual.value() + outlierAllowance;
            for (const uint32_t i : seen) {
                const float excess = std::max(straying[i] - allowed, 0.0F) / outlierFalloff;
                m_agreement[i] = std::max(std::exp(-excess * excess), leastAgreement);
            }
        });
    }

    void shareColour() {
        std::vector<vec3> agreed(m_survey.sampleCount());
        forEachSample([&](std::span<const uint32_t> seen) {
            vec4 sum(0);
            for (const uint32_t i : seen) {
                if (m_choices[i] == PhotoChoice::Use) {
                    sum = vec4(m_colours[i], 1);
                    break;
                }
                sum +=
                    vec4(m_colours[i], 1) * counted(i) * m_agreement[i] * std::sqrt(m_survey.observations()[i].quality);
            }
            if (sum.w > 0)
                agreed[m_survey.observations()[seen[0]].sample] = vec3(sum) / sum.w;
        });
        m_broad.apply(
            [&](size_t i) {
                return vec4(agreed[m_survey.observations()[i].sample] - m_colours[i], counted(i) * m_agreement[i]);
            },
            [&](size_t i, vec3 shift) { m_plan.guidance[i] = vec4(shift, 0); });
    }

    /// Blurred, so that the best photo does not change with each bump of a scan.
    std::vector<float> merits() const {
        std::vector<float> merit(m_count);
        const std::vector<Observation>& seen = m_survey.observations();
        m_broad.apply([&](size_t i) { return vec4(seen[i].quality, m_agreement[i], 0, 1); },
                      [&](size_t i, vec3 mean) { merit[i] = mean.x * mean.y * tolerated(i) * counted(i); });
        m_wide.apply([&](size_t i) { return vec4(seen[i].detail, 0, 0, m_agreement[i]); },
                     [&](size_t i, vec3 sharpness) { merit[i] *= sharpness.x + detailOfNoise; });
        return merit;
    }

    /// Scales each sample's scores so that its best is 1.
    void rank() {
        std::vector<float>& scores = m_plan.scores;
        forEachSample([&](std::span<const uint32_t> seen) {
            float best = std::numeric_limits<float>::min();
            bool isChosen = false;
            for (const uint32_t i : seen) {
                best = std::max(best, scores[i]);
                isChosen |= m_choices[i] == PhotoChoice::Use;
            }
            for (const uint32_t i : seen)
                scores[i] = m_choices[i] == PhotoChoice::Use ? 1 : scores[i] / best * (isChosen ? 0.5F : 1);
        });
    }

    /// A photo gains where it leads nearby, which joins small patches into large ones with few transitions.
    void score() {
        const std::vector<float> merit = merits();
        std::vector<float>& scores = m_plan.scores;
        scores = merit;
        rank();
        for (int round = 0; round < joiningRounds; ++round) {
            m_wide.apply([&](size_t i) { return vec4(scores[i] * scores[i] * scores[i] * scores[i], 0, 0, 1); },
                         [&](size_t i, vec3 leading) { scores[i] = merit[i] * (1 + leadersBonus * leading.x); });
            rank();
        }
    }

    void followMarks() {
        if (m_set.marks.empty())
            return;
        applyMarks(m_survey, m_set, m_choices);
        forEachSample([&](std::span<const uint32_t> seen) {
            // Where the majority is ruled out, the best of the rest is no outlier any more.
            float most = leastAgreement;
            for (const uint32_t i : seen)
                most = std::max(most, m_agreement[i] * counted(i));
            for (const uint32_t i : seen) {
                m_agreement[i] = m_choices[i] == PhotoChoice::Use ? 1 : m_agreement[i] / most;
                m_plan.scores[i] *= counted(i);
            }
        });
        rank();
    }

    void weigh() {
        const std::vector<float>& scores = m_plan.scores;
        m_fine.apply([&](size_t i) { return vec4(scores[i] >= 1 ? 1 : 0, 0, 0, 1); },
                     [&](size_t i, vec3 mean) {
                         const float standIn = BlendPlan::standInWeight * scores[i] * scores[i] * scores[i];
                         const float leading = glm::smoothstep(0.15F, 0.85F, mean.x) + (scores[i] >= 1 ? 0.05F : 0);
                         m_plan.guidance[i].w = counts(i) ? leading * tolerated(i) + standIn : BlendPlan::never;
                     });
    }

    const Survey& m_survey;
    const PhotoSet& m_set;
    size_t m_count;
    std::vector<PhotoChoice> m_choices;
    SurfaceBlur m_fine;
    SurfaceBlur m_broad;
    SurfaceBlur m_wide;
    std::vector<vec3> m_colours;    // with the gains
    std::vector<float> m_agreement; // near 0 for an outlier
    BlendPlan m_plan;
};

} // namespace

BlendPlan BlendPlan::make(const Survey& survey, const PhotoSet& set) {
    return Planner(survey, set).plan();
}

} // namespace spolvero
