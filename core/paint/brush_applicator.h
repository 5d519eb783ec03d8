#pragma once

#include <memory>

namespace spolvero {

class Applicator;
class PaintSource;
struct Brush;

/// Paints with the brush's own values or, with a source, with that source's colours.
std::shared_ptr<Applicator> brushApplicator(const Brush& brush, std::shared_ptr<PaintSource> source = {});

} // namespace spolvero
