#pragma once

#include "blend/survey.h"
#include "document/photo.h"

namespace spolvero {

/// A choice for each observation: never for photos that are off, and otherwise automatic.
std::vector<PhotoChoice> choicesBySwitches(const Survey& survey, const PhotoSet& set);

/// Changes them by the marks of the photos that are on. At most one photo is in use at a sample.
void applyMarks(const Survey& survey, const PhotoSet& set, std::vector<PhotoChoice>& choices);

} // namespace spolvero
