#include "photos/photo_lock.h"

#include "conversions.h"
#include "main_window.h"
#include "tools/layer_stroke.h"
#include "widgets/notice_board.h"

namespace spolvero {

bool hasUnlockedPhoto(const Editor& editor) {
    const Layer* layer = editor.activePhotoLayer();
    return layer && !editor.document().locks(*layer);
}

bool checkPhotoIsUnlocked(MainWindow& window) {
    if (hasUnlockedPhoto(window.editor()))
        return true;
    if (const Layer* layer = window.editor().activePhotoLayer())
        window.notices().flash(
            LayerStroke::tr("“%1” is locked. Unlock it, or choose another layer.").arg(toQString(layer->name)));
    return false;
}

} // namespace spolvero
