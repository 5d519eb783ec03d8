#pragma once

#include "base/progress.h"
#include "document/document.h"

namespace spolvero {

/// Makes finished textures. Needs a current OpenGL context for as long as it lives. Throws Error and Cancelled.
class Flattener {
public:
    explicit Flattener(const Document& document);
    ~Flattener();

    /// All layers over the base, in any channel, with the gutter padded by `padding` texels or, without it, entirely.
    Image image(Canvas canvas, SampleType type, std::optional<int> padding = {}, const Progress& progress = {});
    /// The canvas's normal channel, tilted by the slopes of its height.
    Image normalsWithHeight(Canvas canvas, SampleType type, std::optional<int> padding = {},
                            const Progress& progress = {});

private:
    struct State;
    std::unique_ptr<State> m_state;
};

/// A document's visible layers as the pixels of one, in every channel: over nothing or, where they change it, over the
/// base. Needs a current OpenGL context.
CanvasImages mergedLayers(const Document& document, bool overBase = false, const Progress& progress = {});

/// The distance in the mesh's units from height 0 to height 1.
float heightScaleOf(const Document& document, const Box3& meshBounds);

} // namespace spolvero
