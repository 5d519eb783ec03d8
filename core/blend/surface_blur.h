#pragma once

#include "blend/survey.h"

namespace spolvero {

/// Blurs what each photo shows along the surface, through a sparse grid in space. A photo's values mix only with
/// its own, so neither a wall's far side nor the background behind an outline leaks in, as it would in the picture.
class SurfaceBlur {
public:
    /// A value reaches about one and a half cells. The survey must outlive it.
    SurfaceBlur(const Survey& survey, float cellSize);

    /// `source` gives an observation's value and, last, its weight. `take` gets the weighted mean around it, or zero
    /// where there is no weight. Both are called on several threads, for each photo first all of one and then the
    /// other.
    void apply(const std::function<vec4(size_t observation)>& source,
               const std::function<void(size_t observation, vec3 mean)>& take) const;

private:
    struct Place {
        uint32_t cell;
        vec3 inCell;
    };

    template <class Visit>
    void forEachNode(size_t observation, const Visit& visit) const;

    const Survey& m_survey;
    std::vector<Place> m_places; // per sample
    std::vector<std::array<uint32_t, 8>> m_nodesOfCells;
    size_t m_nodeCount = 0;
};

} // namespace spolvero
