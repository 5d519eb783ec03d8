#include "lighting/lighting_editor.h"

#include "document/shape.h"
#include "main_window.h"
#include "viewport/viewport.h"

namespace spolvero {

LightingEditor::LightingEditor(MainWindow& window) : QObject(&window), m_window(window) {}

Lighting LightingEditor::get() const {
    return m_window.editor().hasDocument() ? lightingOf(m_window.editor().document()) : Lighting();
}

Binding<Lighting> LightingEditor::binding(const QString& label) {
    return {[this] { return get(); },
            [this, label](const Lighting& changed) {
                if (m_window.viewport().viewStyle().shading != Shading::Lit)
                    m_window.viewport().setShading(Shading::Lit);
                m_window.editor().adjust(label, [&](Document& next) { setLighting(next, changed); });
            }};
}

void LightingEditor::edit(const QString& label, const std::function<void(Lighting&)>& change) {
    Lighting changed = get();
    change(changed);
    m_window.editor().finishAdjusting();
    binding(label).set(changed);
    m_window.editor().finishAdjusting();
}

std::optional<size_t> LightingEditor::lightIndex() const {
    const size_t count = get().lights.size();
    return count == 0 ? std::nullopt : std::optional(std::min(m_light, count - 1));
}

void LightingEditor::selectLight(size_t index) {
    m_light = index;
    Q_EMIT m_window.editor().changed();
}

std::vector<SceneItem> LightingEditor::items() const {
    std::vector<SceneItem> all;
    if (!m_window.editor().hasDocument())
        return all;
    const Document& document = m_window.editor().document();
    for (uint32_t part = 0; part < document.parts.size(); ++part)
        all.push_back({false, part});
    for (const SharedShape& shape : document.shapes)
        all.push_back({true, shape->id});
    return all;
}

SceneItem LightingEditor::item() const {
    return std::ranges::contains(items(), m_item) ? m_item : SceneItem();
}

void LightingEditor::selectItem(SceneItem item) {
    m_item = item;
    Q_EMIT m_window.editor().changed();
}

} // namespace spolvero
