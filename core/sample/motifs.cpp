#include "sample/motifs.h"

#include <numbers>

namespace spolvero::sample {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float hairline = 0.0009F;

float swelling(float t) {
    return std::max(0.0F, std::sin(pi * t));
}

void outlinedStroke(const Pen& pen, const Pen::Path& path, const Pen::HalfWidth& halfWidth, uint32_t rgb) {
    const auto widened = [&](float t) { return halfWidth(t) + hairline; };
    pen.stroke(path, widened, ink);
    pen.stroke(path, halfWidth, rgb);
}

void outlinedDisc(const Pen& pen, float radius, uint32_t rgb) {
    pen.disc(vec2(0), radius + hairline, ink);
    pen.disc(vec2(0), radius, rgb);
}

void sun(const Pen& pen, float radius) {
    pen.radiate(32, [&](const Pen& ray, int i) {
        const bool flame = i % 2 == 1;
        const float reach = flame ? 0.52F : 0.58F;
        const auto path = [&](float t) {
            return radius * vec2(0.38F + reach * t, flame ? 0.03F * std::sin(3.5F * pi * t) : 0);
        };
        const auto taper = [&](float t) { return radius * 0.052F * (1 - t); };
        ray.stroke(path, taper, flame ? ochre.full : ochre.wash);
        if (flame)
            ray.disc({0.95F * radius, 0}, 0.016F * radius, tinGlaze);
    });
    outlinedDisc(pen, 0.45F * radius, ochre.wash);
    outlinedDisc(pen, 0.4F * radius, tinGlaze);
    rosette(pen, 0.38F * radius, 12, rust, ochre);
}

void wreath(const Pen& pen, float radius) {
    pen.radiate(40, [&](const Pen& tuft, int) {
        for (const float side : {-1.0F, 1.0F, 0.0F})
            leaf(tuft.at({radius, 0}, -pi / 2 + 0.55F * side - 0.1F), 0.27F * radius, -0.3F * side, copperGreen);
    });
    pen.radiate(8, [&](const Pen& spoke, int i) {
        const Pen place = spoke.at({radius, 0});
        if (i % 2 == 0)
            return rosette(place, 0.17F * radius, 8, ochre, rust);
        place.radiate(3, [&](const Pen& fruit, int which) {
            bead(fruit.at({0.06F * radius, 0}), 0.058F * radius, which == 0 ? ochre : rust);
        });
    });
}

} // namespace

void leaf(const Pen& pen, float length, float bend, Pigment pigment) {
    const auto midrib = [=](float t) { return length * t * heading(bend * t / 2); };
    const auto halfWidth = [=](float t) { return 0.17F * length * swelling(t); };
    outlinedStroke(pen, midrib, halfWidth, pigment.wash);
    const auto shadedHalf = [&](float t) { return halfWidth(t) / 2; };
    pen.stroke([&](float t) { return midrib(t) + heading(bend * t + pi / 2) * shadedHalf(t); }, shadedHalf,
               pigment.full);
}

void sprig(const Pen& pen, float length, Pigment pigment) {
    for (const float side : {-1.0F, 1.0F})
        leaf(pen.scaled({1, side}).at(vec2(0), 0.35F), 0.75F * length, 1.2F, cobalt);
    leaf(pen, length, 0, pigment);
}

void petal(const Pen& pen, float length, float halfWidth, Pigment pigment) {
    const auto layer = [&](float inset, float share, uint32_t rgb) {
        const float radius = halfWidth * share - inset;
        const float centre = length - halfWidth;
        pen.polygon({{0, 0}, {centre, -radius}, {centre, radius}}, rgb);
        pen.disc({centre, 0}, radius, rgb);
    };
    layer(0, 1, ink);
    layer(1.3F * hairline, 1, pigment.wash);
    layer(hairline, 0.6F, pigment.full);
}

void tendril(const Pen& pen, float length, float bend, uint32_t rgb) {
    const float radius = length / 2;
    const auto curl = [=](float t) {
        return vec2(radius * t, 0) +
               radius * (vec2(0, 1) + (1 - 0.8F * t) * heading(std::abs(bend) * t - pi / 2)) * 0.6F;
    };
    const auto taper = [](float t) { return hairline * (0.7F - 0.4F * t); };
    const Pen sided = pen.scaled({1, bend < 0 ? -1 : 1});
    sided.stroke(curl, taper, rgb);
    sided.disc(curl(1), 2 * hairline, rgb);
}

void bead(const Pen& pen, float radius, Pigment pigment) {
    outlinedDisc(pen, radius, pigment.full);
    pen.disc(vec2(-0.15F, 0.15F) * radius, 0.66F * radius, pigment.wash);
}

void rosette(const Pen& pen, float radius, int petals, Pigment outer, Pigment inner) {
    const float halfWidth = radius * pi / (petals + pi);
    pen.radiate(petals, [&](const Pen& spoke, int) { leaf(spoke.at(vec2(0), pi / petals), 1.1F * radius, 0, cobalt); });
    pen.radiate(petals, [&](const Pen& spoke, int) { petal(spoke, radius, halfWidth, outer); });
    bead(pen, 0.3F * radius, inner);
}

void peacockEye(const Pen& pen, float radius) {
    outlinedDisc(pen, radius, tinGlaze);
    pen.radiate(28, [&](const Pen& spoke, int) { spoke.disc({0.89F * radius, 0}, 0.03F * radius, cobalt.full); });
    outlinedDisc(pen, 0.76F * radius, ochre.wash);
    pen.disc({0, 0.06F * radius}, 0.62F * radius, ochre.full);
    outlinedDisc(pen.at({0, -0.08F * radius}), 0.42F * radius, copperGreen.wash);
    pen.disc({0, -0.14F * radius}, 0.29F * radius, cobalt.full);
}

void scroll(const Pen& pen, float radius, Pigment flower) {
    constexpr float sweep = 3.1F * pi;
    constexpr int shoots = 25;
    const auto stem = [=](float t) { return radius * (1 - 0.68F * t) * heading(sweep * t); };
    for (int i = 0; i < shoots; ++i) {
        const float t = (i + 0.5F) / (shoots + 5);
        const Pen shoot = pen.at(stem(t), sweep * t + pi / 2);
        const float size = radius * (0.46F - 0.2F * t);
        if (i % 3 == 1 && t < 0.6F)
            tendril(shoot, 0.75F * size, -7, cobalt.full);
        else if (t < 0.6F)
            leaf(shoot.at(vec2(0), -0.2F), size, -1.1F, i % 3 == 0 ? cobalt : copperGreen);
        if (i % 2 == 0)
            leaf(shoot.at(vec2(0), 0.5F), 0.8F * size, 1, i % 4 == 0 ? ochre : cobalt);
    }
    const auto taper = [=](float t) { return radius * (0.036F - 0.022F * t); };
    pen.stroke(stem, taper, cobalt.full);
    rosette(pen, 0.33F * radius, 8, flower, copperGreen);
}

void medallion(const Pen& pen, float radius) {
    outlinedDisc(pen, 0.9F * radius, ochre.wash);
    outlinedDisc(pen, 0.76F * radius, tinGlaze);
    pen.radiate(56, [&](const Pen& spoke, int) { spoke.disc({0.72F * radius, 0}, 0.017F * radius, rust.full); });
    outlinedDisc(pen, 0.675F * radius, cobalt.full);
    sun(pen, 0.66F * radius);
    wreath(pen, 0.89F * radius);
}

} // namespace spolvero::sample
