#pragma once

#include "document/model.h"
#include "document/photo.h"
#include "image/tiled_image.h"

namespace spolvero {

constexpr int smallestTextureSide = 16;
constexpr int largestTextureSide = 16384;

enum class Channel : uint8_t { BaseColour };

/// One image to paint: a channel of one UDIM tile of one texture set.
struct Canvas {
    int set = 0;
    int udim = firstUdim;
    Channel channel = Channel::BaseColour;

    auto operator<=>(const Canvas&) const = default;
};

using CanvasImages = std::map<Canvas, TiledImage>;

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

using LayerId = uint32_t;

/// One stack of layers spans every canvas, so a stroke across texture sets is one edit of one layer.
struct Layer {
    LayerId id = 0;
    std::string name;
    bool visible = true;
    float opacity = 1;
    CanvasImages pixels;
    CanvasImages mask;              ///< Its alpha hides the layer, so an empty mask hides nothing.
    std::optional<PhotoSet> photos; ///< Makes it a photo layer, whose pixels are baked from these.
    bool needsBake = false;         ///< The pixels are older than the photos' settings.

    bool operator==(const Layer&) const = default;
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
    std::vector<Layer> layers; ///< Bottom first.
    /// Turns the scene upright (y up) for viewing. Nothing that is baked or exported depends on it.
    glm::dmat3 uprightFromMesh{1};
    std::vector<ViewBookmark> bookmarks;

    std::vector<Canvas> canvases() const;
    /// Null when there is none.
    const Layer* layer(LayerId id) const;
    Layer* layer(LayerId id);
    /// On top of the others.
    Layer& addLayer(std::string name);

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
