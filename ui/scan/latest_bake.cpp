#include "scan/latest_bake.h"

#include "editor.h"

#include <algorithm>

namespace spolvero {

LatestBake::LatestBake(Editor& editor, QObject* parent) : QObject(parent), m_editor(editor) {
    connect(&editor, &Editor::opened, this, &LatestBake::forget);
}

void LatestBake::set(LayerId layer, PhotoSet photos, SharedBakeRecord record) {
    m_layer = layer;
    m_photos = std::move(photos);
    m_record = std::move(record);
    Q_EMIT changed();
}

bool LatestBake::onlyBlendDiffers(const Layer& layer) const {
    const auto alike = [](Photo now, const Photo& baked) {
        now.enabled = baked.enabled;
        return now == baked;
    };
    return layer.id == m_layer && layer.photos && layer.photos->settings == m_photos.settings &&
           std::ranges::equal(layer.photos->photos, m_photos.photos, alike);
}

SharedBakeRecord LatestBake::requireForActiveLayer() {
    const Layer* layer = m_editor.activePhotoLayer();
    if (!layer || layer->needsBake)
        return nullptr;
    if (layer->id == m_layer && layer->photos == m_photos)
        return m_record;
    m_editor.catchUp([id = layer->id](Document& document) { document.layer(id)->needsBake = true; });
    return nullptr;
}

} // namespace spolvero
