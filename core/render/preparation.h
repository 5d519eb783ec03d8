#pragma once

#include "render/pane.h"

namespace spolvero {

/// Does in a user's pauses, a little at a time, what the next stroke would otherwise have to do under the pen.
class Preparation {
public:
    /// For when the document or its active layer has changed.
    void flattenAgain() { m_pagesFlattened = 0; }
    /// Works outwards from a pixel of the pane's view. False once nothing is left.
    bool step(Workbench& bench, Pane& pane, vec2 near);

private:
    bool flattenPage(Workbench& bench, Pane& pane);
    bool locateCell(Pane& pane, vec2 near);

    size_t m_pagesFlattened = 0;
    View m_view;
    std::vector<vec2> m_cells; // of that view, still to locate
    double m_secondsLocating = 0;
};

} // namespace spolvero
