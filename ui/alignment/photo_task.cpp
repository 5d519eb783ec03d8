#include "alignment/photo_task.h"

#include "main_window.h"
#include "photos/photo_cache.h"
#include "photos/photo_lock.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/form.h"

#include <QPushButton>

namespace spolvero {

PhotoTask::PhotoTask(MainWindow& window, const QString& name, const QString& explanation)
    : m_window(window), m_editor(window.editor()), m_viewport(window.viewport()), m_form(new Form) {
    auto* done = new QPushButton(tr("Done"));
    done->setProperty("role", "primary");
    connect(done, &QPushButton::clicked, this, &PhotoTask::confirm);
    m_form->addHint(explanation);
    m_form->addRow({done});
    m_form->addSlider({name + "Preview", tr("Preview"), tr("The opacity of the photo on the model, while you work.")},
                      {0, 100, "%"},
                      {[this] { return m_opacity / percent; },
                       [this](double value) {
                           m_opacity = value * percent;
                           showPreview();
                       }});
    connect(&m_editor, &Editor::changed, this, &PhotoTask::followEditor);
    connect(&window.photoCache(), &PhotoCache::loaded, this, &PhotoTask::showPreview);
}

bool PhotoTask::canWorkOnActivePhoto(const Editor& editor) {
    return hasUnlockedPhoto(editor) && editor.activePhoto()->camera.lens->isUsable();
}

void PhotoTask::activate() {
    m_followed.reset();
    followEditor();
}

void PhotoTask::deactivate() {
    m_viewport.easel().setPhotoPreview(PreviewSource::Tool, std::nullopt);
}

void PhotoTask::confirm() {
    m_window.toolbox().finishTask();
}

bool PhotoTask::cancel() {
    confirm();
    return true;
}

std::optional<QPointF> PhotoTask::onScreen(dvec3 point) const {
    return m_viewport.navigator().project(point);
}

void PhotoTask::followEditor() {
    if (m_viewport.tool() != this)
        return;
    if (!canWorkOnActivePhoto(m_editor))
        return confirm();
    const std::pair now(m_editor.activePhotoRef(), photo().file);
    follow(std::exchange(m_followed, now) != now);
    showPreview();
    m_form->refresh();
    m_viewport.updateOverlays();
}

void PhotoTask::showPreview() {
    if (m_viewport.tool() != this)
        return;
    const std::optional<PhotoSet>& set = m_editor.activePhotoLayer()->photos;
    if (const SharedImage image = m_window.photoCache().preview(photo().file).image; image && set)
        m_viewport.easel().setPhotoPreview(
            PreviewSource::Tool,
            PhotoPreview{photo(), image, set->settings, showsPhoto() ? static_cast<float>(m_opacity) : 0},
            m_editor.activePhotoRef().layer);
}

} // namespace spolvero
