#include "sample/glaze.h"

#include "sample/motifs.h"

#include <numbers>

namespace spolvero::sample {
namespace {

constexpr int textureSide = 4096;
constexpr float pi = std::numbers::pi_v<float>;
constexpr float rule = 0.0016F;
constexpr uint32_t terracotta = 0xc98d62;

void ruledBand(const Pen& pen, float from, float to, uint32_t rgb) {
    pen.band(from, to, ink);
    pen.band(from + rule, to - rule, rgb);
}

void beadedBand(const Pen& pen, float from, float to, int beads) {
    ruledBand(pen, from, to, cobalt.full);
    pen.repeat(beads, [&](const Pen& cell, int i) {
        cell.disc({0, (from + to) / 2}, (to - from) * (i % 2 == 0 ? 0.25F : 0.12F), i % 2 == 0 ? tinGlaze : ochre.wash);
    });
}

void ropeBand(const Pen& pen, float from, float to, int twists) {
    ruledBand(pen, from, to, ochre.wash);
    const float height = to - from - 2 * rule;
    pen.repeat(twists, [&](const Pen& cell, int) {
        cell.stroke(
            [&](float t) { return vec2(1.3F * height * t, from + rule + height * glm::smoothstep(0.0F, 1.0F, t)); },
            [&](float t) { return 0.11F * height * std::sin(pi * t); }, rust.full);
    });
}

/// Gadroons that spread from the strip's narrow edge, at the origin, towards +y.
void gadroons(const Pen& pen, int count, float length) {
    const float width = pen.stripSize().x / count;
    pen.repeat(count, [&](const Pen& cell, int) {
        leaf(cell.at({width / 2, length - 1.2F * width}, pi / 2), 1.25F * width, 0, rust);
    });
    pen.repeat(count, [&](const Pen& cell, int i) {
        const Pigment pigment = i % 2 == 0 ? cobalt : i % 4 == 1 ? ochre : copperGreen;
        // The strip narrows on the vase, so a petal with nearly parallel sides tapers there.
        petal(cell.at({0, -3 * length}, pi / 2), 4 * length - 0.1F * width, 0.47F * width, pigment);
    });
}

void paintDome(const Pen& pen, int count) {
    const float height = pen.stripSize().y;
    gadroons(pen.at({0, height}).scaled({1, -1}), count, height - 0.018F);
    beadedBand(pen, 0, 0.014F, 4 * count);
}

void paintRing(const Pen& pen, int twists) {
    const float height = pen.stripSize().y;
    pen.band(-rule, height + rule, cobalt.full);
    ropeBand(pen, 0.25F * height, 0.8F * height, twists);
}

void paintBowl(const Pen& pen) {
    const float height = pen.stripSize().y;
    gadroons(pen, 28, height - 0.03F);
    ropeBand(pen, height - 0.026F, height - 0.01F, 110);
    pen.band(height - 0.01F, height, cobalt.full);
}

void paintBelly(const Pen& pen) {
    const vec2 size = pen.stripSize();
    const float middle = 0.5F * size.y;
    pen.repeat(4, [&](const Pen& quarter, int i) {
        const Pen centre = quarter.at({0, middle});
        if (i % 2 == 0) {
            for (const vec2 mirror : {vec2(1, 1), vec2(1, -1), vec2(-1, 1), vec2(-1, -1)}) {
                const Pen corner = centre.scaled(mirror * vec2(1, 0.92F));
                scroll(corner.at({0.088F, 0.108F}, -0.68F * pi).scaled({1, -1}), 0.092F, mirror.y > 0 ? ochre : rust);
                scroll(corner.at({0.252F, 0.118F}, -0.68F * pi), 0.083F, mirror.y > 0 ? rust : ochre);
                scroll(corner.at({0.375F, 0.176F}, pi), 0.033F, ochre);
                sprig(corner.at({0.172F, 0.19F}, pi / 2), 0.03F, copperGreen);
                sprig(corner.at({0.45F, 0.198F}, pi), 0.026F, cobalt);
                sprig(corner.at({0.15F, 0}, pi), 0.055F, copperGreen);
                sprig(corner.at({0, 0.178F}, pi / 2), 0.032F, ochre);
                sprig(corner.at({0.21F, 0}), 0.07F, ochre);
            }
            for (const float x : {-0.18F, 0.0F, 0.18F})
                rosette(centre.at({x, 0}), x == 0 ? 0.036F : 0.03F, 8, cobalt, ochre);
        }
    });
    pen.repeat(4, [&](const Pen& quarter, int i) {
        if (i % 2 == 1)
            medallion(quarter.at({0, middle}), 0.166F);
    });
    for (const float y : {0.004F, size.y - 0.004F - rule})
        pen.band(y, y + rule, cobalt.full);
}

void paintShoulder(const Pen& pen) {
    constexpr int count = 26;
    const vec2 size = pen.stripSize();
    const float radius = size.x / count / 2;
    pen.band(0, size.y, cobalt.full);
    for (int row = 0; row < 4; ++row) {
        pen.repeat(count, [&](const Pen& cell, int) {
            peacockEye(cell.at({row % 2 * radius, 0.068F + 0.037F * row}).scaled({1, -1 + 0.1F * row}), 0.97F * radius);
        });
    }
    ropeBand(pen, 0, 0.017F, 130);
    beadedBand(pen, 0.017F - rule, 0.034F, 120);
}

void paintNeck(const Pen& pen) {
    const vec2 size = pen.stripSize();
    pen.band(0, size.y, cobalt.full);
    pen.repeat(16, [&](const Pen& cell, int i) {
        if (i % 2 == 1) {
            rosette(cell.at({0, 0.8F * size.y}), 0.017F, 6, ochre, rust);
            return bead(cell.at({0, 0.1F * size.y}), 0.006F, ochre);
        }
        for (int pair = 4; pair >= 0; --pair) {
            for (const float side : {-1.0F, 1.0F}) {
                leaf(cell.scaled({side, 1}).at({0, 0.008F + 0.019F * pair}, 0.9F + 0.13F * pair),
                     0.052F - 0.002F * pair, pair == 4 ? 0 : -0.7F, white);
            }
        }
        leaf(cell.at({0, 0.004F}, pi / 2), 0.06F, 0, ochre);
    });
}

void paintFinial(const Pen& pen) {
    const float height = pen.stripSize().y;
    pen.band(-rule, height + rule, ochre.wash);
    pen.repeat(8, [&](const Pen& cell, int) { leaf(cell.at({0, 0.1F * height}, pi / 2), 0.7F * height, 0, cobalt); });
    ruledBand(pen, 0, 0.25F * height, copperGreen.full);
}

void paintHandle(const Pen& pen) {
    const vec2 size = pen.stripSize();
    pen.band(-rule, size.y + rule, cobalt.full);
    ruledBand(pen, 0.27F * size.y, 0.73F * size.y, ochre.wash);
    ruledBand(pen, 0.32F * size.y, 0.68F * size.y, tinGlaze);
    pen.repeat(26, [&](const Pen& cell, int) {
        for (const float side : {-1.0F, 1.0F}) {
            const Pen half = cell.at({0, size.y / 2}).scaled({1, side});
            leaf(half.at(vec2(0), 0.75F), 0.033F, -0.5F, copperGreen);
            half.disc({0, 0.29F * size.y}, 0.004F, tinGlaze);
            half.disc({size.x / 52, 0.29F * size.y}, 0.002F, ochre.wash);
        }
    });
}

} // namespace

Image paintGlaze() {
    Image texture = Image::filled(ivec2(textureSide), SampleType::Byte,
                                  vec4(tinGlaze >> 16, tinGlaze >> 8 & 255, tinGlaze & 255, 255) / 255.0F);
    const auto on = [&](Zone zone) { return Pen(texture, zoneStrip(zone)); };
    on(Zone::Underside).band(-rule, 1, terracotta);
    paintRing(on(Zone::FootRim), 56);
    paintDome(on(Zone::Foot), 20);
    paintRing(on(Zone::Knop), 20);
    paintBowl(on(Zone::Bowl));
    paintBelly(on(Zone::Belly));
    paintShoulder(on(Zone::Shoulder));
    paintRing(on(Zone::Collar), 48);
    paintNeck(on(Zone::Neck));
    paintRing(on(Zone::Lip), 36);
    paintDome(on(Zone::Lid), 16);
    paintFinial(on(Zone::Finial));
    for (const int handle : {0, 1})
        paintHandle(Pen(texture, handleStrip(handle)));
    return texture;
}

} // namespace spolvero::sample
