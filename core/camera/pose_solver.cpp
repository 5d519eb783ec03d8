#include "camera/pose_solver.h"

#include "camera/adjustable_lens.h"
#include "camera/linear_algebra.h"
#include "camera/rotation.h"
#include "camera/three_point_pose.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <set>

namespace spolvero {
namespace {

/// No click is taken to be better than this, in pixels, however well a few happen to agree.
constexpr double clickError = 0.5;
/// How often chance alone may pass for an outlier or for distortion.
constexpr double significance = 0.02;

using PairSet = std::set<size_t>;

struct Fit {
    Pose pose;
    LensAdjustment lens;
    std::vector<double> squaredErrors;
    PairSet leftOut;
    double cost = std::numeric_limits<double>::infinity();

    double costWithout(const PairSet& pairs) const {
        double sum = 0;
        for (size_t i = 0; i < squaredErrors.size(); ++i)
            sum += pairs.contains(i) ? 0 : squaredErrors[i];
        return sum;
    }

    std::vector<size_t> worstPairs(size_t count) const {
        std::vector<size_t> order(squaredErrors.size());
        std::ranges::iota(order, 0);
        std::ranges::sort(order, std::greater(), [&](size_t i) { return squaredErrors[i]; });
        order.resize(std::min(count, order.size()));
        return order;
    }
};

/// The `count` items with the least `score`, which is computed once each.
template <class Score>
std::vector<const Fit*> bestOf(const std::vector<Fit>& fits, size_t count, const Score& score) {
    std::vector<std::pair<double, const Fit*>> ranked;
    ranked.reserve(fits.size());
    for (const Fit& fit : fits)
        ranked.emplace_back(score(fit), &fit);
    std::vector<const Fit*> best(std::min(count, fits.size()));
    std::ranges::partial_sort(ranked, ranked.begin() + std::ssize(best));
    for (size_t i = 0; i < best.size(); ++i)
        best[i] = ranked[i].second;
    return best;
}

class Solver {
public:
    Solver(const SharedLens& lens, const std::vector<PointPair>& pairs, LensFreedom wanted)
        : m_lens(lens), m_pairs(pairs),
          m_freedom{wanted.focalLength && m_lens.canZoom() && pairs.size() >= pairsForFocalLength,
                    wanted.distortion && m_lens.canDistort() && pairs.size() >= pairsForDistortion} {
        for (const PointPair& pair : pairs)
            m_centroid += pair.point / static_cast<double>(pairs.size());
        for (const PointPair& pair : pairs)
            m_radius = std::max(m_radius, glm::distance(pair.point, m_centroid));
    }

    Alignment solve() {
        findStarts();
        if (m_starts.empty())
            throw Error(translate("Alignment", "No camera with this lens sees the points like that. Check the kind of "
                                               "lens, and that each pair marks one feature."));
        Fit fit = withoutOutliers();
        LensFreedom solved = m_freedom;
        if (m_freedom.distortion) {
            // Distortion that only fits the noise would bend the photo between the points.
            const Fit plain = refined({fit.pose, {fit.lens.logZoom, 0}}, fit.leftOut, {m_freedom.focalLength, false});
            solved.distortion = chanceOfGain(plain, fit) < significance / 2;
            if (!solved.distortion)
                fit = plain;
        }

        m_lens.adjust(fit.lens);
        Alignment alignment{.camera = {fit.pose, m_lens.build()}, .solved = solved};
        for (size_t i = 0; i < m_pairs.size(); ++i)
            alignment.pairs.push_back({std::sqrt(fit.squaredErrors[i]), fit.leftOut.contains(i)});
        alignment.rmsError = std::sqrt(fit.costWithout(fit.leftOut) / (m_pairs.size() - fit.leftOut.size()));
        return alignment;
    }

private:
    /// Measurements beyond those that the unknowns use up.
    int spareMeasurements(size_t leftOut) const {
        return 2 * static_cast<int>(m_pairs.size() - leftOut) - 6 - m_freedom.focalLength - m_freedom.distortion;
    }

    /// The F-test: how likely two more unknowns, or one pair less, are to gain this much from noise alone.
    double chanceOfGain(const Fit& before, const Fit& after) const {
        const int spare = spareMeasurements(after.leftOut.size());
        const double noise = std::max(after.cost, spare * clickError * clickError);
        return std::pow(noise / (noise + std::max(before.cost - after.cost, 0.0)), spare / 2.0);
    }

    void measure(Fit& fit) {
        m_lens.adjust(fit.lens);
        fit.squaredErrors.clear();
        for (const PointPair& pair : m_pairs) {
            const dvec2 miss = m_lens.miss(fit.pose.toCamera(pair.point), pair.pixel);
            fit.squaredErrors.push_back(std::min(1e18, glm::dot(miss, miss)));
        }
    }

    std::vector<double> zoomGuesses() const {
        if (!m_freedom.focalLength)
            return {0};
        if (!m_lens.unadjusted().isOrthographic())
            return {-1.2, -0.8, -0.4, 0, 0.4, 0.8, 1.4, 2};
        double reach = 0;
        for (const PointPair& pair : m_pairs)
            reach = std::max(reach, glm::distance(pair.pixel, m_pairs[0].pixel));
        return {std::log(reach / (1.5 * m_radius * std::abs(m_lens.unadjusted().description().focalLength.x)))};
    }

    void findStarts() {
        constexpr int triplesPerZoom = 40;
        std::mt19937 random(1);
        for (const double logZoom : zoomGuesses()) {
            m_lens.adjust({logZoom, 0});
            std::vector<std::pair<dvec3, dvec3>> rays;
            for (const PointPair& pair : m_pairs)
                if (const auto ray = m_lens.roughRay(pair.pixel))
                    // An orthographic lens is a pinhole far away.
                    rays.emplace_back(
                        m_lens.unadjusted().isOrthographic() ? glm::normalize(*ray + dvec3(0, 0, 50 * m_radius)) : *ray,
                        pair.point);
            for (int i = 0; i < triplesPerZoom && rays.size() >= 3; ++i) {
                std::ranges::shuffle(rays, random);
                for (const Pose& pose : threePointPoses({rays[0].first, rays[1].first, rays[2].first},
                                                        {rays[0].second, rays[1].second, rays[2].second}))
                    measure(m_starts.emplace_back(Fit{pose, {logZoom, 0}}));
            }
        }
    }

    Fit refined(const Fit& start, const PairSet& leftOut, LensFreedom freedom) {
        // The camera turns about the points and steps back as it zooms, which keeps the unknowns nearly independent.
        const dvec3 centre = start.pose.toCamera(m_centroid);
        Fit fit{.leftOut = leftOut};
        const auto place = [&](const std::vector<double>& p) {
            const double zoom = freedom.focalLength ? p[6] : 0;
            fit.lens = {start.lens.logZoom + zoom, start.lens.radial + (freedom.distortion ? p.back() : 0)};
            fit.pose.cameraFromWorld = rotationAbout({p[0], p[1], p[2]}) * start.pose.cameraFromWorld;
            dvec3 seenAt = centre + m_radius * dvec3(p[3], p[4], p[5]);
            seenAt.z = m_lens.unadjusted().isOrthographic() ? centre.z : seenAt.z * std::exp(zoom);
            fit.pose.position = m_centroid - seenAt * fit.pose.cameraFromWorld;
        };
        std::vector<double> parameters(6 + freedom.focalLength + freedom.distortion);
        fit.cost = minimiseSquares(parameters, [&](const std::vector<double>& p, std::vector<double>& residuals) {
            place(p);
            m_lens.adjust(fit.lens);
            // A slight pull towards the given lens settles what the pairs leave open, as a wall seen head-on does.
            residuals = {m_lens.unadjusted().isOrthographic() ? 0 : clickError * fit.lens.logZoom,
                         clickError * fit.lens.radial};
            for (size_t i = 0; i < m_pairs.size(); ++i) {
                if (leftOut.contains(i))
                    continue;
                const dvec2 miss = m_lens.miss(fit.pose.toCamera(m_pairs[i].point), m_pairs[i].pixel);
                residuals.insert(residuals.end(), {miss.x, miss.y});
            }
        });
        place(parameters);
        measure(fit);
        return fit;
    }

    Fit bestWithout(const PairSet& leftOut, const Fit* hint) {
        std::vector<const Fit*> starts =
            bestOf(m_starts, hint ? 3 : 8, [&](const Fit& start) { return start.costWithout(leftOut); });
        if (hint)
            starts.push_back(hint);
        Fit best = *starts.front();
        for (const Fit* start : starts)
            if (Fit fit = refined(*start, leftOut, m_freedom); fit.cost < best.cost)
                best = std::move(fit);
        return best;
    }

    /// Sets of one more pair to leave out. Wrong pairs can hide each other, so the starts' opinions count too.
    std::set<PairSet> suspects(const Fit& last) const {
        std::set<PairSet> sets;
        const size_t count = last.leftOut.size() + 1;
        for (const size_t pair : last.worstPairs(count + 7)) {
            PairSet set = last.leftOut;
            if (set.insert(pair).second)
                sets.insert(set);
        }
        const auto worst = [&](const Fit& start) {
            const std::vector<size_t> pairs = start.worstPairs(count);
            return PairSet(pairs.begin(), pairs.end());
        };
        for (const Fit* start : bestOf(m_starts, 6, [&](const Fit& fit) { return fit.costWithout(worst(fit)); }))
            sets.insert(worst(*start));
        return sets;
    }

    Fit withoutOutliers() {
        constexpr size_t mostOutliers = 5;
        Fit accepted = bestWithout({}, nullptr);
        Fit last = accepted;
        double choices = 1;
        for (size_t count = 1; count <= mostOutliers && 3 * count <= m_pairs.size() && spareMeasurements(count) >= 2;
             ++count) {
            if (last.cost < 4 * spareMeasurements(count - 1) * clickError * clickError)
                break;
            Fit next;
            for (const PairSet& set : suspects(last))
                if (Fit fit = bestWithout(set, &last); fit.cost < next.cost)
                    next = std::move(fit);
            if (!std::isfinite(next.cost))
                break;
            choices *= static_cast<double>(m_pairs.size() - count + 1) / count;
            if (chanceOfGain(last, next) * choices < significance)
                accepted = next;
            last = std::move(next);
        }
        return accepted;
    }

    AdjustableLens m_lens;
    const std::vector<PointPair>& m_pairs;
    LensFreedom m_freedom;
    dvec3 m_centroid{0};
    double m_radius = 0;
    std::vector<Fit> m_starts;
};

Notices doubtsAbout(const Alignment& alignment, const std::vector<PointPair>& pairs) {
    if (const auto doubt = disagreement(alignment.rmsError, alignment.camera.lens->size()))
        return {*doubt};
    std::vector<dvec3> points;
    points.reserve(pairs.size());
    for (const PointPair& pair : pairs)
        points.push_back(pair.point);
    const dvec3 extents = extentsOf(points);
    if (alignment.solved.focalLength && extents.z < 0.02 * extents.x)
        return {translate("Alignment", "The points lie in one plane, which says little about the focal length. Add a "
                                       "pair in front of it or behind it.")
                    .str()};
    return {};
}

} // namespace

std::optional<std::string> disagreement(double rmsError, ivec2 photoSize) {
    if (rmsError < 0.005 * glm::length(dvec2(photoSize)))
        return std::nullopt;
    return translate("Alignment",
                     "The fit is loose. Zoom in and move the points with large errors, add pairs, or check the lens.")
        .str();
}

Alignment solveAlignment(const SharedLens& lens, const std::vector<PointPair>& pairs, LensFreedom freedom) {
    checkPairLayout(pairs, lens->size());
    Alignment alignment = Solver(lens, pairs, freedom).solve();
    alignment.doubts = doubtsAbout(alignment, pairs);
    return alignment;
}

} // namespace spolvero
