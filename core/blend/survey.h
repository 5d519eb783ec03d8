#pragma once

#include "geometry/surface_samples.h"

#include <bitset>
#include <span>

namespace spolvero {

/// What one photo shows at one of the surface's samples.
struct Observation {
    uint32_t sample;
    glm::u16vec2 place; ///< In the frame, from 0 to 65535.
    vec3 colour;        ///< sRGB-encoded, averaged over the sample's patch.
    float quality;      ///< Pixels on that patch, lowered at a slant and near outlines and edges.
    float detail;       ///< Contrast at the photo's finest scale.
};

/// A coarse look at what each photo of a set shows of the surface, from which the blend is planned.
/// It is independent of the UVs, so nothing that follows from it has a seam.
class Survey {
public:
    /// A sample keeps only its best photos, so memory does not grow with their number.
    static constexpr size_t photosPerSample = 12;

    explicit Survey(SurfaceSamples samples);

    /// The next photo's observations, in order of their samples, and the mean pixels on one's patch.
    void addPhoto(std::span<const Observation> observations, float pixelsPerSample);
    /// Call it after the last photo.
    void finish();

    const SurfaceSamples& samples() const { return m_samples; }
    size_t sampleCount() const { return m_samples.points.size(); }
    size_t photoCount() const { return m_photoStarts.size() - 1; }
    /// The length on the surface that a typical photo's pixel covers.
    float pixelSize() const;

    /// By photo. Other values per observation are kept in vectors of the same order.
    const std::vector<Observation>& observations() const { return m_observations; }
    size_t firstOf(size_t photo) const { return m_photoStarts[photo]; }
    size_t endOf(size_t photo) const { return m_photoStarts[photo + 1]; }
    /// Whether a photo lost observations to better photos near a place in its frame, from 0 to 1.
    bool isOutranked(size_t photo, vec2 place) const { return m_outranked[photo][cellOf(place * 65535.0F)]; }
    /// The length on the surface that one of this photo's pixels covers.
    float pixelSize(size_t photo) const { return m_pixelSizes[photo]; }
    uint32_t photoOf(size_t observation) const;
    /// Places in `observations`.
    std::span<const uint32_t> at(size_t sample) const {
        return std::span(m_bySample)
            .subspan(m_sampleStarts[sample], m_sampleStarts[sample + 1] - m_sampleStarts[sample]);
    }

private:
    static constexpr int cellsPerSide = 128;

    static size_t cellOf(glm::u16vec2 place) {
        return (place.y * cellsPerSide >> 16) * cellsPerSide + (place.x * cellsPerSide >> 16);
    }
    void keepBest();
    void indexBySample();

    SurfaceSamples m_samples;
    std::vector<Observation> m_observations;
    std::vector<size_t> m_photoStarts{0};
    std::vector<float> m_pixelSizes; // 0 for a photo that sees nothing
    std::vector<std::bitset<cellsPerSide * cellsPerSide>> m_outranked;
    std::vector<uint32_t> m_sampleStarts;
    std::vector<uint32_t> m_bySample;
};

} // namespace spolvero
