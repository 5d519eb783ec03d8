#pragma once

#include "document/document.h"

#include <span>

/// Edits of the stack. Each keeps every group right after all that it holds, and at most `deepestGroups` deep. Where
/// there is a `can` function, it must agree first. An edit of a group is also one of all that it holds.
namespace spolvero {

using LayerIds = std::vector<LayerId>;

/// A gap in the stack.
struct LayerPlace {
    LayerId group = 0;
    LayerId above = 0; ///< One of the group's own layers, or 0 for its bottom.

    bool operator==(const LayerPlace&) const = default;
};

/// All that a layer holds, at any depth, and then the layer itself.
std::span<const Layer> layerWithMembers(const Document& document, LayerId layer);
/// Those right in a group, or for 0 in none, bottom first.
LayerIds layersIn(const Document& document, LayerId group);
/// How many groups lie around it.
size_t depthOf(const Document& document, const Layer& layer);
/// Whether it has pixels or a recipe for the channel, or holds a layer that has, shown or not.
bool hasChannel(const Document& document, const Layer& layer, Channel channel);
/// Whether it, a group around it or a layer in it is locked.
bool involvesLock(const Document& document, LayerId layer);
/// "Paint 1", "Paint 2" and so on for the pattern "Paint %1".
std::string unusedLayerName(const Document& document, const std::string& pattern);

/// The gap right under a layer and all that it holds.
LayerPlace placeOf(const Document& document, LayerId layer);
LayerPlace topOf(const Document& document, LayerId group);
/// Above the layer, or inside it if it is an empty group, but never in a locked group. On top without that layer.
LayerPlace placeForNewLayer(const Document& document, LayerId active);
/// One row further up or down, which may enter or leave a group. Nothing at the stack's end.
std::optional<LayerPlace> placeAfterStep(const Document& document, LayerId layer, bool up);

/// `layers` are a stack of their own, whose outermost layers are in no group of that stack. They get new ids, of which
/// the topmost is returned. Throws Error when groups would nest too deeply.
LayerId insertLayers(Document& document, std::vector<Layer> layers, LayerPlace place);
/// The copy lies above the original, and is not locked.
LayerId duplicateLayer(Document& document, LayerId layer);

/// A locked layer may move, but nothing enters or leaves a locked group.
bool canMoveLayers(const Document& document, const LayerIds& layers, LayerPlace place);
void moveLayers(Document& document, const LayerIds& layers, LayerPlace place);

bool canGroupLayers(const Document& document, const LayerIds& layers);
/// The group takes the place of the topmost, and passes its layers through.
LayerId groupLayers(Document& document, const LayerIds& layers, std::string name);
/// Whether the group does nothing to the look of its layers, so that they look the same without it.
bool onlyHolds(const Layer& group);
/// A hidden group's layers are hidden. Its opacity, mask, blend mode and channels' switches are lost.
void ungroupLayers(Document& document, LayerId group);

void removeLayers(Document& document, const LayerIds& layers);

/// Paints the layer's mask so that it hides the layer on all other texture sets. In this set, tiles that it hid
/// entirely are shown, and others keep their mask.
void maskToSet(Document& document, LayerId layer, int set);

} // namespace spolvero
