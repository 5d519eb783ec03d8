#pragma once

#include "arguments.h"

namespace spolvero {

Verb projectVerb();
Verb paintVerb();
Verb transferVerb();
Verb exportVerb();
Verb renderVerb();
Verb infoVerb();
Verb sampleVerb();

} // namespace spolvero
