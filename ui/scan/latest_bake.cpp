#include "scan/latest_bake.h"

#include "bake/bake_record.h"
#include "document/photo_set.h"
#include "editor.h"

#include <algorithm>

namespace spolvero {

LatestBake::LatestBake(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor) {
    connect(&editor, &Editor::opened, this, &LatestBake::forget);
}

void LatestBake::set(LayerId layer, SharedBakeRecord record) {
    m_layer = layer;
    m_record = std::move(record);
}

bool LatestBake::onlyBlendDiffers(const Layer& layer) const {
    const auto alike = [](Photo now, const Photo& baked) {
        now.enabled = baked.enabled;
        return now == baked;
    };
    return recordOf(layer.id) && layer.photos && layer.photos->settings == m_record->set.settings &&
           std::ranges::equal(layer.photos->photos, m_record->set.photos, alike);
}

SharedBakeRecord LatestBake::requireForActiveLayer() {
    const Layer* layer = m_editor.activePhotoLayer();
    if (!layer || layer->needsBake)
        return nullptr;
    if (recordOf(layer->id) && layer->photos == m_record->set && takesPhotosAlike(m_editor.document(), m_record->scene))
        return m_record;
    m_editor.catchUp([id = layer->id](Document& document) { document.layer(id)->needsBake = true; });
    return nullptr;
}

} // namespace spolvero
