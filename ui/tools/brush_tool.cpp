#include "tools/brush_tool.h"

#include "main_window.h"
#include "paint/brush_applicator.h"
#include "viewport/viewport.h"

namespace spolvero {

void pickColour(MainWindow& window, QPointF position) {
    const std::optional<SurfaceHit> hit = window.toolViewport().pick(position);
    if (!hit)
        return;
    const Model& model = *window.editor().document().model;
    const auto& maps = model.materials[model.mesh.parts[model.mesh.partOf(hit->triangle)].material].maps;
    Brush brush = window.brush().brush();
    brush.colour = glm::clamp(hit->colour, 0.0F, 1.0F);
    for (auto& [channel, value] : brush.otherChannels) {
        value = hit->otherChannels.contains(channel) ? hit->otherChannels.at(channel)
                : maps.contains(channel)             ? maps.at(channel).factor
                                                     : neutralValue(channel);
        value = glm::clamp(value, 0.0F, 1.0F);
    }
    window.brush().setBrush(brush);
}

QString BrushTool::hint() const {
    const QString use = m_mode == Mode::Paint   ? tr("Drag: paint   ·   Ctrl+click: pick a colour")
                        : m_mode == Mode::Erase ? tr("Drag: erase from the active layer")
                                                : tr("Drag: hide the active layer   ·   Ctrl+drag: show it again");
    return tr("%1   ·   Shift+click: line   ·   Ctrl+right drag: size   ·   Alt+drag or middle button: orbit, with "
              "Shift: "
              "pan   ·   Wheel: zoom")
        .arg(use);
}

void BrushTool::activate() {
    BrushLikeTool::activate();
    Q_EMIT activated();
}

void BrushTool::start(const Pointer& pointer) {
    const bool control = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (m_mode == Mode::Paint && control)
        return pickColour(window(), pointer.position);

    const bool adds = m_mode == Mode::Paint && !pointer.eraserEnd;
    const bool shows = control || (m_mode == Mode::Mask && pointer.eraserEnd);
    const auto intent = m_mode == Mode::Mask ? LayerStroke::Intent::Mask
                        : adds               ? LayerStroke::Intent::Add
                                             : LayerStroke::Intent::Erase;
    const Layer* active = window().editor().activeLayer();
    const bool onMask =
        m_mode == Mode::Mask || window().editor().editsMask() || (!adds && active && !active->isPaintLayer());
    const QString label = onMask ? tr("Paint Mask") : adds ? tr("Paint") : tr("Erase");
    const bool began = beginStroke(label, intent, [&](Brush brush, LayerId, StrokeTarget target) {
        brush.erases = !adds && target == StrokeTarget::Pixels;
        if (target == StrokeTarget::Mask) {
            brush.paintsColour = true;
            brush.colour = adds ? brush.colour : vec3(shows ? 1 : 0);
        }
        return brushApplicator(brush);
    });
    if (began && adds && !onMask && window().brush().brush().paintsColour)
        Q_EMIT window().brush().colourUsed();
}

} // namespace spolvero
