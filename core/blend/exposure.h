#pragma once

#include "blend/survey.h"

namespace spolvero {

/// Gains in linear light, one per photo, that make the photos agree where they overlap. Their geometric mean is 1,
/// which keeps the set's brightness. Clipped colours and what only a few photos show hardly count.
std::vector<vec3> matchingGains(const Survey& survey);

} // namespace spolvero
