#include "blend/survey.h"

#include "base/parallel.h"

#include <algorithm>
#include <numeric>

namespace spolvero {

Survey::Survey(SurfaceSamples samples) : m_samples(std::move(samples)) {
    // Untouched, this is only address space; it spares copying the list as it grows.
    m_observations.reserve((photosPerSample + 4) * sampleCount());
}

void Survey::addPhoto(std::span<const Observation> observations, float pixelsPerSample) {
    if (m_observations.size() + observations.size() > m_observations.capacity())
        keepBest();
    m_observations.append_range(observations);
    m_photoStarts.push_back(m_observations.size());
    m_pixelSizes.push_back(observations.empty() ? 0 : m_samples.spacing / std::sqrt(pixelsPerSample));
    m_outranked.emplace_back();
}

void Survey::finish() {
    keepBest();
    indexBySample();
}

float Survey::pixelSize() const {
    std::vector<float> sizes = m_pixelSizes;
    std::erase(sizes, 0.0F);
    std::ranges::sort(sizes);
    return sizes.empty() ? 0 : sizes[sizes.size() / 2];
}

uint32_t Survey::photoOf(size_t observation) const {
    return std::ranges::upper_bound(m_photoStarts, observation) - m_photoStarts.begin() - 1;
}

void Survey::keepBest() {
    if (photoCount() <= photosPerSample)
        return;
    indexBySample();
    parallelFor(sampleCount(), [&](size_t sample) {
        if (at(sample).size() <= photosPerSample)
            return;
        const auto first = m_bySample.begin() + m_sampleStarts[sample];
        const auto end = m_bySample.begin() + m_sampleStarts[sample + 1];
        std::nth_element(first, first + photosPerSample, end,
                         [&](uint32_t a, uint32_t b) { return m_observations[a].quality > m_observations[b].quality; });
        std::for_each(first + photosPerSample, end, [&](uint32_t worse) { m_observations[worse].quality = 0; });
    });
    size_t kept = 0;
    for (size_t photo = 0, next = 0; photo < photoCount(); ++photo) {
        for (; next < endOf(photo); ++next) {
            if (m_observations[next].quality > 0)
                m_observations[kept++] = m_observations[next];
            else
                m_outranked[photo].set(cellOf(m_observations[next].place));
        }
        m_photoStarts[photo + 1] = kept;
    }
    m_observations.resize(kept);
}

void Survey::indexBySample() {
    m_sampleStarts.assign(sampleCount() + 1, 0);
    for (const Observation& observation : m_observations)
        ++m_sampleStarts[observation.sample + 1];
    std::partial_sum(m_sampleStarts.begin(), m_sampleStarts.end(), m_sampleStarts.begin());
    std::vector<uint32_t> next = m_sampleStarts;
    m_bySample.resize(m_observations.size());
    for (uint32_t i = 0; i < m_observations.size(); ++i)
        m_bySample[next[m_observations[i].sample]++] = i;
}

} // namespace spolvero
