#include "blend/exposure.h"

#include "image/colour.h"

#include <Eigen/Cholesky>
#include <glm/exponential.hpp>

namespace spolvero {
namespace {

constexpr size_t mostSamples = 40'000;
constexpr int rounds = 5;
constexpr float usualDisagreement = 0.2F; // in log light; beyond it a colour counts less and less

struct Reading {
    uint32_t photo;
    vec3 logLight;
    float trust;
    float weight;
};

/// For each chosen sample, the photos that show it neither too dark to measure nor clipped.
std::vector<std::vector<Reading>> readingsOf(const Survey& survey) {
    std::vector<std::vector<Reading>> all;
    for (size_t sample = 0; sample < survey.sampleCount(); sample += survey.sampleCount() / mostSamples + 1) {
        float best = 0;
        for (const uint32_t i : survey.at(sample))
            best = std::max(best, survey.observations()[i].quality);
        std::vector<Reading> readings;
        for (const uint32_t i : survey.at(sample)) {
            const Observation& seen = survey.observations()[i];
            const float brightest = std::max({seen.colour.r, seen.colour.g, seen.colour.b});
            const float trust = std::sqrt(seen.quality / best);
            if (brightest > 0.08F && brightest < 0.98F)
                readings.push_back({survey.photoOf(i), glm::log(linearFromSrgb(seen.colour) + 0.002F), trust, trust});
        }
        if (readings.size() > 1)
            all.push_back(std::move(readings));
    }
    return all;
}

/// Least squares over each pair of photos that share a sample.
std::vector<vec3> solveLogGains(const std::vector<std::vector<Reading>>& all, Eigen::Index photos) {
    // The small diagonal centres each connected group of photos on a gain of 1.
    Eigen::MatrixXd pairs = Eigen::MatrixXd::Identity(photos, photos) * 1e-2;
    Eigen::MatrixXd differences = Eigen::MatrixXd::Zero(photos, 3);
    for (const std::vector<Reading>& readings : all) {
        float total = 0;
        for (const Reading& reading : readings)
            total += reading.weight;
        for (const Reading& a : readings) {
            for (const Reading& b : readings) {
                const double weight = a.weight * b.weight / total;
                pairs(a.photo, a.photo) += weight;
                pairs(a.photo, b.photo) -= weight;
                for (int channel = 0; channel < 3; ++channel)
                    differences(a.photo, channel) += weight * (b.logLight[channel] - a.logLight[channel]);
            }
        }
    }
    const Eigen::MatrixXd solution = pairs.llt().solve(differences);
    std::vector<vec3> logGains(photos);
    for (Eigen::Index photo = 0; photo < photos; ++photo)
        logGains[photo] = {solution(photo, 0), solution(photo, 1), solution(photo, 2)};
    return logGains;
}

void reweigh(std::vector<Reading>& readings, const std::vector<vec3>& logGains) {
    vec4 sum(0);
    for (const Reading& reading : readings)
        sum += vec4(reading.logLight + logGains[reading.photo], 1) * reading.weight;
    for (Reading& reading : readings) {
        const vec3 off = (reading.logLight + logGains[reading.photo] - vec3(sum) / sum.w) / usualDisagreement;
        const float doubt = 1 + glm::dot(off, off);
        reading.weight = reading.trust / (doubt * doubt);
    }
}

} // namespace

std::vector<vec3> matchingGains(const Survey& survey) {
    std::vector<std::vector<Reading>> all = readingsOf(survey);
    std::vector<vec3> gains;
    for (int round = 0; round < rounds; ++round) {
        gains = solveLogGains(all, static_cast<Eigen::Index>(survey.photoCount()));
        for (std::vector<Reading>& readings : all)
            reweigh(readings, gains);
    }
    for (vec3& gain : gains)
        gain = glm::exp(gain);
    return gains;
}

} // namespace spolvero
