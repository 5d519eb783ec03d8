#pragma once

#include "document/document.h"
#include "document/lighting.h"
#include "gpu/gpu.h"

namespace spolvero {

/// Surface that one draw shades: a canvas, a material's parts without UVs, or a shape. A previewed part has looks of
/// its own.
struct Look {
    uint32_t number = 0;
    Canvas canvas;
    bool hasUvs = false;
    bool isShape = false; ///< It then has no canvas.
    bool isSeeThrough = false;
    std::optional<SceneItem> previewed;
    Box3 bounds;
};

/// The looks of a mesh's visible parts, for view/looks.glsl. A pixel holds its look's number as its depth, because the
/// depth test is the one way to skip pixels that costs next to nothing on every driver.
class Looks {
public:
    struct PartTraits {
        bool isPreviewed = false;
        bool isSeeThrough = false;

        bool operator==(const PartTraits&) const = default;
    };

    /// Says whether they changed.
    bool update(const Document& scene, std::vector<PartTraits> traits);

    const std::vector<Look>& all() const { return m_looks; }
    Box3 seeThroughBounds() const;
    Defines defines() const { return {m_hasTiles ? "TILES" : ""}; }
    void bind(const Program& program) const { program.set("partLooks", m_table); }

private:
    std::vector<std::map<int, Box3>> m_partBounds; // by UDIM number
    std::vector<PartTraits> m_traits;
    std::vector<Look> m_looks;
    bool m_hasTiles = false;
    Texture m_table;
};

/// Confines drawing to some pixels of the bound ViewBuffers::looks, for as long as it lives.
class LookFilter {
public:
    static constexpr uint32_t background = 1 << 24;

    /// Lets all surface through.
    LookFilter();
    explicit LookFilter(uint32_t number);
    ~LookFilter();

private:
    DepthMarks m_marks{DepthMarks::Obey};
};

} // namespace spolvero
