#pragma once

#include "base/progress.h"
#include "render/look_shader.h"

namespace spolvero {

/// The dynamic cube maps: what each previewed part or shape sees of the others, from its middle.
class Surroundings {
public:
    static constexpr size_t mostCaptures = 8;

    /// Captures only those for which something else has changed, and says how many those were.
    int update(Scenery& scenery);
    const Reflections& reflections() const { return m_reflections; }

private:
    struct Captured {
        Document document;
        std::optional<dvec4> sectionPlane;
    };

    Reflections m_reflections;
    std::map<SceneItem, Captured> m_captured;
};

/// What an item of the document has around it, as one panorama that is four times `side` wide, or as six faces in the
/// order of `cubeFaceCameras`. Needs a current OpenGL context. Throws Error and Cancelled.
std::vector<Image> picturesAround(const Document& document, SceneItem item, bool asFaces, int side,
                                  const Progress& progress = {});

} // namespace spolvero
