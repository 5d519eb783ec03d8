#pragma once

#include "bake/photo_bake.h"

#include <QObject>

namespace spolvero {

class Editor;

/// What the last bake of a photo layer found out. Only one is kept, since each takes much memory.
class LatestBake : public QObject {
public:
    LatestBake(Editor& editor, QObject* parent);

    void set(LayerId layer, SharedBakeRecord record);
    void forget() { set(0, nullptr); }

    /// Null unless the last bake was of this layer.
    SharedBakeRecord recordOf(LayerId layer) const { return layer == m_layer ? m_record : nullptr; }
    /// Whether the layer differs from its last bake at most in how its photos are blended.
    bool onlyBlendDiffers(const Layer& layer) const;
    /// The record of the active photo's layer if that is up to date. Otherwise a bake is on its way: wait for
    /// `Editor::changed`.
    SharedBakeRecord requireForActiveLayer();

private:
    Editor& m_editor;
    LayerId m_layer = 0;
    SharedBakeRecord m_record;
};

} // namespace spolvero
