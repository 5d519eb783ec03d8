#pragma once

#include "base/vectors.h"

#include <array>
#include <glm/mat2x2.hpp>
#include <optional>
#include <vector>

namespace spolvero::atlas {

/// A chart's border edges, with the chart on their left.
using Outline = std::vector<std::array<dvec2, 2>>;

/// The cells from `begin` up to `end` in one row of a grid.
struct Span {
    int row;
    int begin;
    int end;
};

/// Every cell that a chart touches, counted from the lower left corner of its bounds.
struct Footprint {
    Footprint(const Outline& outline, const glm::dmat2& cellsFromChart);

    /// Becomes the footprint for the negative of that matrix, at far less cost than making it.
    void turnHalfRound();

    dvec2 low; ///< That corner, before it was moved to the origin.
    ivec2 size;
    std::vector<Span> spans; ///< The longest first.
    double meanRow = 0;
};

/// The cells that are still free in a grid of fixed width, which grows upwards.
class Board {
public:
    Board(int width, int gutter) : m_width(width), m_gutter(gutter) {}

    /// The lowest place for a footprint in rows from `firstRow` up to `endRow`, and there the leftmost.
    std::optional<ivec2> findRoom(const Footprint& footprint, int firstRow, int endRow) const;
    /// Takes the gutter round it too.
    void take(const Footprint& footprint, ivec2 place);

private:
    struct Row {
        std::vector<ivec2> gaps; // begin and end, in order
        int widestGap;
    };

    /// The least x, not below the given one, at which a span fits; or the board's width.
    int nextFit(const Span& span, int x, int y) const;
    void take(const Span& span);

    int m_width;
    int m_gutter;
    std::vector<Row> m_rows; // those above are empty
};

} // namespace spolvero::atlas
