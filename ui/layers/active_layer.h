#pragma once

#include "document/layer.h"

#include <QStringList>

class QComboBox;

/// What the layers' panels and commands share.
namespace spolvero {

class Editor;

/// These are in the order of their enumerators.
QStringList blendModeNames();
QStringList adjustmentNames();
QStringList channelNames();
/// Adds or removes the last of the blend modes, which only groups have.
void offerPassThrough(QComboBox& modes, bool offered);

/// The active layer, or null when there is none or it is locked.
const Layer* unlockedLayer(const Editor& editor);
/// The active layer or, without one, a layer as it starts.
const Layer& activeOrDefault(const Editor& editor);

using LayerChange = std::function<void(Layer&)>;
/// See `Editor::edit` and `Editor::adjust`. They need an active layer.
void editActiveLayer(Editor& editor, const QString& label, const LayerChange& change);
void adjustActiveLayer(Editor& editor, const QString& label, const LayerChange& change);

} // namespace spolvero
