#include "base/text.h"
#include "paint/brush_tip.h"
#include "paint/chance.h"

#include <algorithm>
#include <numbers>

namespace spolvero {
namespace {

constexpr int side = 256;
constexpr float pixel = 2.0F / side; // a tip spans -1 to 1
constexpr float turn = 2 * std::numbers::pi_v<float>;

/// Smooth values from 0 to 1 that repeat across a tip.
class Noise {
public:
    Noise(int cells, uint32_t seed) : m_cells(cells), m_values(static_cast<size_t>(cells) * cells) {
        std::ranges::generate(m_values, Chance(seed));
    }

    float operator()(vec2 at) const {
        const vec2 place = glm::fract((at + 1.0F) / 2.0F) * static_cast<float>(m_cells);
        const ivec2 cell(place);
        const vec2 share = glm::smoothstep(0.0F, 1.0F, place - vec2(cell));
        const auto row = [&](int y) {
            const float* values = &m_values[y % m_cells * m_cells];
            return glm::mix(values[cell.x % m_cells], values[(cell.x + 1) % m_cells], share.x);
        };
        return glm::mix(row(cell.y), row(cell.y + 1), share.y);
    }

private:
    int m_cells;
    std::vector<float> m_values;
};

class Drawing {
public:
    /// Keeps the greater of what is there and what `coverage` gives.
    template <class Coverage>
    void shade(const Coverage& coverage, const Box2& within = {vec2(-1), vec2(1)}) {
        const ivec2 low = glm::max(ivec2((within.low + 1.0F) / pixel), 0);
        const ivec2 high = glm::min(ivec2((within.high + 1.0F) / pixel), side - 1);
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                uint8_t& value = m_values[y * side + x];
                value = std::max(value, toSample<uint8_t>(coverage((vec2(x, y) + 0.5F) * pixel - 1.0F)));
            }
        }
    }

    void line(vec2 from, vec2 to, float radius, float strength = 1) {
        const vec2 travel = to - from;
        shade(
            [&](vec2 at) {
                const float along = glm::dot(at - from, travel) / (glm::dot(travel, travel) + 1e-9F);
                const float distance = glm::distance(at, from + travel * glm::clamp(along, 0.0F, 1.0F));
                return strength * glm::clamp((radius - distance) / pixel + 0.5F, 0.0F, 1.0F);
            },
            {glm::min(from, to) - radius - pixel, glm::max(from, to) + radius + pixel});
    }

    void dot(vec2 centre, float radius, float strength = 1) { line(centre, centre, radius, strength); }
    BrushTip tip(const char* key, const Text& name) const { return {name.str(), key, side, m_values}; }

private:
    std::vector<uint8_t> m_values = std::vector<uint8_t>(side * side);
};

vec2 towards(float angle) {
    return {std::cos(angle), std::sin(angle)};
}

vec2 withinDisc(Chance& chance, float radius) {
    const vec2 way = towards(chance(0, turn));
    return way * radius * std::sqrt(chance());
}

/// 1 up to `from`, and 0 beyond `to`.
float fading(float from, float to, float value) {
    return 1 - glm::smoothstep(from, to, value);
}

Drawing chalk() {
    const Noise rim(9, 1);
    const Noise dust(40, 2);
    Drawing drawing;
    drawing.shade([&](vec2 at) {
        return fading(0.85F, 1.05F, glm::length(at) + 0.05F + 0.3F * rim(at)) * glm::mix(0.55F, 1.0F, dust(at));
    });
    return drawing;
}

Drawing bristles() {
    Chance chance(3);
    Drawing drawing;
    for (int hair = 0; hair < 46; ++hair) {
        const vec2 centre = withinDisc(chance, 0.92F);
        const float radius = chance(0.025F, 0.065F);
        drawing.line(centre - vec2(0.04F, 0), centre + vec2(0.04F, 0), radius, chance(0.3F, 1));
    }
    return drawing;
}

Drawing spatter() {
    Chance chance(4);
    Drawing drawing;
    for (int drop = 0; drop < 34; ++drop) {
        const float radius = 0.014F + 0.15F * std::pow(chance(), 5.0F);
        const vec2 centre = withinDisc(chance, 0.95F - 2 * radius);
        drawing.dot(centre, radius);
        drawing.dot(centre + withinDisc(chance, radius), 0.7F * radius);
    }
    return drawing;
}

Drawing scratches() {
    constexpr int steps = 24;
    Chance chance(5);
    Drawing drawing;
    for (int scratch = 0; scratch < 7; ++scratch) {
        const vec2 middle = withinDisc(chance, 0.6F);
        const vec2 along = towards(chance(-0.3F, 0.3F)) * chance(0.5F, 1) * (0.97F - std::abs(middle.x));
        const float bend = chance(-0.07F, 0.07F);
        const float width = chance(0.008F, 0.02F);
        const auto pointAt = [&](float t) { return middle + along * t + vec2(0, bend * t * t); };
        for (int step = 0; step < steps; ++step) {
            const float t = 2.0F * static_cast<float>(step) / steps - 1;
            drawing.line(pointAt(t), pointAt(t + 2.0F / steps), width * (1.1F - t * t), chance(0.65F, 1));
        }
    }
    return drawing;
}

Drawing sponge() {
    const Noise patches(7, 6);
    const Noise pores(22, 7);
    const Noise crumbs(50, 8);
    Drawing drawing;
    drawing.shade([&](vec2 at) {
        const float height = 0.2F * patches(at) + 0.5F * pores(at) + 0.3F * crumbs(at);
        return glm::smoothstep(0.53F, 0.6F, height - 0.45F * glm::smoothstep(0.6F, 1.05F, glm::length(at)));
    });
    return drawing;
}

/// Noise of many sizes, from 0 to 1.
auto clouds(uint32_t seed) {
    return [large = Noise(5, seed), middle = Noise(12, seed + 1), small = Noise(29, seed + 2),
            fine = Noise(70, seed + 3)](vec2 at) {
        return 0.36F * large(at) + 0.28F * middle(at) + 0.2F * small(at) + 0.16F * fine(at);
    };
}

Drawing grunge() {
    const auto stains = clouds(10);
    Drawing drawing;
    drawing.shade([&](vec2 at) {
        const float height = stains(at) - 0.4F * glm::smoothstep(0.55F, 1.05F, glm::length(at));
        return 0.6F * glm::smoothstep(0.5F, 0.53F, height) + 0.4F * glm::smoothstep(0.35F, 0.68F, height);
    });
    return drawing;
}

Drawing smoke() {
    const auto puffs = clouds(20);
    Drawing drawing;
    drawing.shade([&](vec2 at) { return fading(0.1F, 1, glm::length(at)) * glm::smoothstep(0.15F, 0.8F, puffs(at)); });
    return drawing;
}

Drawing stitch() {
    Drawing drawing;
    drawing.shade([](vec2 at) {
        const float width = 0.2F * std::sqrt(std::max(1 - std::pow(at.x / 0.95F, 4.0F), 0.0F)) + 1e-4F;
        const float twist = 0.9F + 0.1F * std::sin(22 * (at.x + 1.2F * at.y));
        return twist * fading(0.65F, 1, std::abs(at.y) / width);
    });
    return drawing;
}

Drawing square() {
    Drawing drawing;
    drawing.shade([](vec2 at) { return fading(0.96F, 0.99F, std::max(std::abs(at.x), std::abs(at.y))); });
    return drawing;
}

} // namespace

const std::vector<SharedTip>& generatedTips() {
    static const std::vector<SharedTip> tips = [] {
        std::vector<SharedTip> all;
        const auto add = [&](const Drawing& drawing, const char* key, const Text& name) {
            all.push_back(std::make_shared<const BrushTip>(drawing.tip(key, name)));
        };
        add(square(), "square", translate("Brush", "Square"));
        add(chalk(), "chalk", translate("Brush", "Chalk"));
        add(bristles(), "bristles", translate("Brush", "Bristles"));
        add(spatter(), "spatter", translate("Brush", "Spatter"));
        add(scratches(), "scratches", translate("Brush", "Scratches"));
        add(sponge(), "sponge", translate("Brush", "Sponge"));
        add(grunge(), "grunge", translate("Brush", "Grunge"));
        add(smoke(), "smoke", translate("Brush", "Smoke"));
        add(stitch(), "stitch", translate("Brush", "Stitch"));
        return all;
    }();
    return tips;
}

SharedTip generatedTip(std::string_view key) {
    const auto found = std::ranges::find(generatedTips(), key, &BrushTip::key);
    return found == generatedTips().end() ? nullptr : *found;
}

const BrushTip& paperTooth() {
    static const BrushTip paper = [] {
        const Noise coarse(60, 30);
        const Noise fine(170, 31);
        Drawing drawing;
        drawing.shade([&](vec2 at) { return glm::smoothstep(0.15F, 0.85F, 0.4F * coarse(at) + 0.6F * fine(at)); });
        return drawing.tip("", Text(""));
    }();
    return paper;
}

} // namespace spolvero
