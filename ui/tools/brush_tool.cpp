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
    if (m_mode != Mode::Paint)
        return beginErasing(m_mode == Mode::Mask ? LayerStroke::Intent::Mask : LayerStroke::Intent::Erase, control);
    if (control)
        return pickColour(window(), pointer.position);

    const bool onMask = window().editor().editsMask();
    const bool began = beginStroke(onMask ? tr("Paint Mask") : tr("Paint"), LayerStroke::Intent::Add,
                                   [&](Brush brush, LayerId, StrokeTarget) {
                                       brush.erases = false;
                                       brush.paintsColour |= onMask;
                                       return brushApplicator(brush);
                                   });
    if (began && !onMask && window().brush().brush().paintsColour)
        Q_EMIT window().brush().colourUsed();
}

void BrushTool::startWithEraserEnd(const Pointer& pointer) {
    if (m_mode == Mode::Mask)
        return beginErasing(LayerStroke::Intent::Mask, true);
    BrushLikeTool::startWithEraserEnd(pointer);
}

} // namespace spolvero
