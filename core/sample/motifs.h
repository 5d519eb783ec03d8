#pragma once

#include "sample/pen.h"

namespace spolvero::sample {

/// A colour as the painter has it: in a thin wash, and at full strength.
struct Pigment {
    uint32_t wash;
    uint32_t full;
};

constexpr uint32_t tinGlaze = 0xf6f1e4;
constexpr uint32_t ink = 0x14235c;
constexpr Pigment cobalt{0x7b9fd8, 0x1c3c96};
constexpr Pigment ochre{0xf4c440, 0xd9801c};
constexpr Pigment copperGreen{0x8dbd78, 0x2c7d58};
constexpr Pigment rust{0xe2893a, 0xa8391a};
constexpr Pigment white{tinGlaze, 0xb4c8e8};

/// These grow from the origin along +x. `bend` is in radians over the whole length.
void leaf(const Pen& pen, float length, float bend, Pigment pigment);
void sprig(const Pen& pen, float length, Pigment pigment);
void petal(const Pen& pen, float length, float halfWidth, Pigment pigment);
void tendril(const Pen& pen, float length, float bend, uint32_t rgb);

/// These are centred on the origin.
void bead(const Pen& pen, float radius, Pigment pigment);
void rosette(const Pen& pen, float radius, int petals, Pigment outer, Pigment inner);
void peacockEye(const Pen& pen, float radius);
/// A leafy stem that winds anticlockwise, from `radius` along +x, in to a flower.
void scroll(const Pen& pen, float radius, Pigment flower);
/// A sun in a wreath of laurel and fruit.
void medallion(const Pen& pen, float radius);

} // namespace spolvero::sample
