#pragma once

#include "blend/survey.h"
#include "document/photo.h"

namespace spolvero {

/// The user's choice for each observation. At most one photo is in use at a sample; one that is off never is.
std::vector<PhotoChoice> choicesOf(const Survey& survey, const PhotoSet& set);

} // namespace spolvero
