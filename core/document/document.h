#pragma once

#include "document/layer.h"

namespace spolvero {

constexpr int smallestTextureSide = 16;
constexpr int largestTextureSide = 16384;
constexpr size_t deepestGroups = 64;

// Held by pointer, as are a layer's recipes.
struct ExportSettings;
struct Lighting;
struct Selection;
struct Shape;

/// The textures of the material with the same index.
struct TextureSet {
    std::string name; ///< Unique in the document.
    ivec2 size{2048};
    bool udim = false;                 ///< Otherwise UVs wrap.
    std::vector<int> tiles{firstUdim}; ///< Empty when no part of the set has UVs.
    std::optional<vec4> background;    ///< Lies under the layers in place of the material's own look.

    bool operator==(const TextureSet&) const = default;
};

/// The user's choices for the mesh's part with the same index.
struct PartSettings {
    bool twoSided = false;
    bool flipped = false;
    bool hidden = false; ///< From the view and the brush. Photos still meet it.

    bool operator==(const PartSettings&) const = default;
};

struct ViewBookmark {
    std::string name;
    Pose pose;
    double pivotDistance = 1;
    double fieldOfView = 37 * degree; ///< Vertical.
    bool orthographic = false;
    std::optional<dvec4> sectionPlane;

    bool operator==(const ViewBookmark&) const = default;
};

/// All of the user's work, as a value. A copy is a cheap snapshot that any thread may read.
struct Document {
    std::shared_ptr<const Model> model;
    std::vector<TextureSet> sets;
    std::vector<PartSettings> parts;
    std::vector<Layer> layers; ///< Bottom first. A group comes right after all that it holds.
    /// Turns the scene upright (y up) for viewing. Nothing that is baked or exported depends on it.
    glm::dmat3 uprightFromMesh{1};
    std::vector<ViewBookmark> bookmarks;

    float heightRange = 0.02F; ///< The distance from height 0 to height 1, as a share of the model's diagonal.
    std::vector<vec3> swatches;
    std::shared_ptr<const Selection> selection;
    std::shared_ptr<const std::vector<uint8_t>> hiddenFaces; ///< Per triangle, from the view and the brush; or null.
    std::vector<std::shared_ptr<const Shape>> shapes;
    std::shared_ptr<const Lighting> lighting;
    std::shared_ptr<const ExportSettings> exportSettings;

    /// Those of base colour.
    std::vector<Canvas> canvases() const;
    /// Base colour, and the channels in which the set's material has a texture or a layer changes something.
    std::vector<Channel> channelsOf(int set) const;
    /// Null when there is none.
    const Layer* layer(LayerId id) const;
    Layer* layer(LayerId id);
    /// On top of the others.
    Layer& addLayer(std::string name);
    /// Whether a layer and the groups around it are all visible.
    bool shows(const Layer& layer) const;
    /// Whether a layer or a group around it is locked.
    bool locks(const Layer& layer) const;

    /// Models, lenses and files compare by identity; tiles by their pixels.
    bool operator==(const Document&) const = default;
};

struct DocumentOptions {
    std::optional<int> textureSide; ///< Default: the size of the material's own texture.
    bool udim = false;              ///< Forces UDIM tiles, which are otherwise detected.
    std::optional<vec4> background;
};

std::string unusedSetName(const std::vector<TextureSet>& sets, const std::string& materialName);

/// A sentence for each texture set whose UVs repeat too often for all of its surface to take paint.
std::vector<std::string> repeatingUvNotices(const Document& document);

/// One texture set per material, and no layers.
Document newDocument(std::shared_ptr<const Model> model, const DocumentOptions& options = {});

} // namespace spolvero
