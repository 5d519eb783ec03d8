#pragma once

#include "camera/lens_table.h"

#include <functional>
#include <map>

namespace spolvero::test {

/// A lens of every model that has a formula, with coefficients like a real one's.
const std::map<std::string, LensDescription>& sampleLenses();

/// Directions spread evenly over a cone about the axis.
std::vector<dvec3> directionsWithin(double theta, int count = 600);

/// A float image that stands for `lens`, as reading its file would give it.
Image tableImage(const Lens& lens, ivec2 size, const TableMeaning& meaning);

bool isInFrame(const Lens& lens, dvec2 pixel);

/// The text of the Error that `work` throws; empty if it throws none.
std::string errorFrom(const std::function<void()>& work);

} // namespace spolvero::test
