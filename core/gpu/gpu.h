#pragma once

#include "gpu/program.h"

namespace spolvero {

/// Bit `slot` stands for that tile of a page.
using TileMask = uint16_t;
constexpr TileMask allTiles = 0xFFFF;

/// Some tiles of a page, or only what lies of them within a rectangle of texels.
struct PagePart {
    TileMask tiles = 0;
    Box<ivec2> texels; ///< Inclusive.

    static PagePart of(TileMask tiles) { return {tiles, {ivec2(0), ivec2(255)}}; }
    Rectangle rectangle() const { return {texels.low, texels.size() + 1}; }
    void add(const PagePart& other) {
        tiles |= other.tiles;
        texels.add(other.texels);
    }
};

/// What the engine's parts share in one OpenGL context: compiled programs, and the ways to draw with them.
class Gpu {
public:
    /// Throws Error when the current context is older than OpenGL 4.1.
    Gpu();

    /// Puts right whatever another user of the context, such as QPainter, may have changed.
    void resetState() const;
    /// Leaves nothing bound that such a user could trip over.
    void releaseState() const;
    /// Waits for all drawing. Long jobs call it between batches, because a GPU that is busy for seconds gets reset.
    void finish() const;

    /// Compiles it the first time, and puts it in use. The default vertex shader serves `draw`.
    const Program& use(std::string_view fragmentFile, const Defines& defines = {},
                       std::string_view vertexFile = "common/tiles.vert");

    /// Runs the program in use over the viewport, or over chosen tiles when the viewport is a page.
    void draw(TileMask tiles = allTiles) const;
    void draw(const PagePart& part) const;

private:
    Handle m_noVertices;
    std::map<std::string, Program> m_programs;
    const Program* m_current = nullptr;
};

enum class Blend : uint8_t {
    /// Output 0 adds up; output 1 keeps its maximum.
    SumAndMaximum,
    /// Colour keeps its maximum; alpha keeps the share that coats of paint have left bare.
    MaximumAndCoats,
    /// Alpha takes away from a premultiplied picture.
    Erase,
};

/// Blends for as long as it lives.
class Blending {
public:
    explicit Blending(Blend blend);
    ~Blending();
    Blending(const Blending&) = delete;
    Blending& operator=(const Blending&) = delete;
};

/// Uses the bound depth texture as a mask for `Gpu::draw`, for as long as it lives. Setting starts from no marks, and
/// writes no colour.
class DepthMarks {
public:
    enum Use : uint8_t { Ignore, Set, Obey };

    explicit DepthMarks(Use use);
    ~DepthMarks();
    DepthMarks(const DepthMarks&) = delete;
    DepthMarks& operator=(const DepthMarks&) = delete;
};

/// Confines drawing to a rectangle for as long as it lives.
class Scissor {
public:
    explicit Scissor(Rectangle area);
    ~Scissor();
    Scissor(const Scissor&) = delete;
    Scissor& operator=(const Scissor&) = delete;
};

} // namespace spolvero
