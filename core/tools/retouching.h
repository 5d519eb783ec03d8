#pragma once

#include "base/vectors.h"

#include <memory>

namespace spolvero {

class Applicator;
struct Brush;

// These brushes read the texels themselves, in the brush's channels, and keep to the sheet of surface under their
// centre. On a mask they read the mask. Lengths are in view pixels. Only the clone follows the
// brush's symmetry and paints through.

enum class Sampled : uint8_t { AllLayers, OwnLayer };

/// Paints what lies at `offset` from the brush.
std::shared_ptr<Applicator> cloneApplicator(const Brush& brush, Sampled sampled, vec2 offset);
/// Clones, and when the stroke ends gives the copy the tone of its surroundings.
std::shared_ptr<Applicator> healApplicator(const Brush& brush, Sampled sampled, vec2 offset);
/// At strength 1, colour keeps up with the brush.
std::shared_ptr<Applicator> smudgeApplicator(const Brush& brush, Sampled sampled, float strength);
std::shared_ptr<Applicator> blurApplicator(const Brush& brush, Sampled sampled, int radius);

} // namespace spolvero
