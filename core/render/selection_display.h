#pragma once

#include "gpu/texture.h"

namespace spolvero {

class Gpu;
class SceneSurface;
struct Document;
struct Selection;
struct ViewBuffers;

/// Draws the selection for a view: a dashed line around it, and a shade over the rest.
class SelectionDisplay {
public:
    SelectionDisplay();
    ~SelectionDisplay();

    /// Call it before the surface changes.
    void forgetSurface();
    /// Whether the document's selection is the one that was drawn last.
    bool isCurrent(const Document& document) const;
    /// A premultiplied picture of the view's size, which may be null, with the document's selection over it.
    const Texture* over(const Texture* under, Gpu& gpu, SceneSurface& surface, const Document& document,
                        const ViewBuffers& buffers);

private:
    struct Textures;

    std::shared_ptr<const Selection> m_drawn;
    std::unique_ptr<Textures> m_textures;
    Target m_shares;
    Target m_picture;
};

} // namespace spolvero
