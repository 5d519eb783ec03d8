#include "retouch/placing_tool.h"

#include "conversions.h"
#include "tools/applicators.h"
#include "tools/brush_settings.h"
#include "viewport/viewport.h"

namespace spolvero {

PlacingTool::PlacingTool(MainWindow& window) : m_window(window), m_stroke(window) {
    constexpr int restMilliseconds = 250;
    m_rest.setSingleShot(true);
    m_rest.setInterval(restMilliseconds);
    connect(&m_rest, &QTimer::timeout, this, &PlacingTool::show);
    // The views hold still during a stroke, so it gives way while they move.
    for (Viewport* viewport : {&window.viewport(), &window.uvViewport()})
        connect(&viewport->navigator(), &Navigator::changed, this, &PlacingTool::followView);
    connect(&window.editor(), &Editor::changed, this, &PlacingTool::showAgain);
    connect(&window.brush(), &BrushSettings::changed, this, &PlacingTool::showAgain);
    connect(this, &PlacingTool::placingChanged, &window.commands(), &Commands::refresh);
    connect(&window.editor(), &Editor::opened, this, &PlacingTool::stop);
}

QString PlacingTool::hint() const {
    return withNavigationHint(
        tr("Drag: move   ·   Handles: scale   ·   Knob: turn   ·   Enter: apply   ·   Escape: cancel"));
}

void PlacingTool::place(Placing placing, Viewport& viewport, const ArtworkPlace& where) {
    m_frame.place = where;
    stop();
    m_placing = std::move(placing);
    m_viewport = &viewport;
    m_viewCentre = viewport.navigator().screenCentre();
    m_window.setToolViewport(viewport);
    viewport.setFocus();
    show();
    m_window.toolbox().refreshHint();
    Q_EMIT placingChanged();
}

/// The model keeps to the middle of a view that is resized.
void PlacingTool::followView() {
    if (!m_placing)
        return;
    const QPointF centre = m_viewport->navigator().screenCentre();
    m_frame.place.centre += toVector(centre - std::exchange(m_viewCentre, centre));
    showAgain();
}

void PlacingTool::show() {
    if (!m_placing)
        return;
    const Placing& placing = *m_placing;
    if (!m_stroke.isActive()) {
        const Brush brush = placing.brush(*m_viewport);
        m_stroke.begin(
            placing.label, LayerStroke::Intent::Add,
            [&](LayerId, StrokeTarget target) {
                return decalApplicator(brushOn(target, brush), placing.shown.artwork, use(),
                                       [this] { return m_frame.place.scaled(m_viewport->pixelRatio()); });
            },
            m_viewport, placing.prepare);
    }
    m_rest.stop();
    m_stroke.moveTo({toPoint(m_frame.place.centre)});
    m_viewport->updateOverlays();
}

void PlacingTool::showAgain() {
    if (!m_placing)
        return;
    m_stroke.giveUp();
    m_rest.start();
    m_viewport->updateOverlays();
}

void PlacingTool::stop() {
    if (!std::exchange(m_placing, std::nullopt))
        return;
    m_stroke.giveUp();
    m_frame.letGo();
    m_viewport->updateOverlays();
    m_window.toolbox().refreshHint();
    Q_EMIT placingChanged();
}

void PlacingTool::press(const Pointer& pointer) {
    if (!m_placing)
        return;
    if (m_viewport != &m_window.toolViewport()) {
        place(*m_placing, m_window.toolViewport(),
              {toVector(pointer.position), m_frame.place.size, m_frame.place.angle});
    } else if (m_frame.grabHandle(pointer.position)) {
        return;
    } else if (!m_frame.contains(pointer.position)) {
        m_frame.place.centre = toVector(pointer.position);
        show();
    }
    m_frame.grabWhole(pointer.position);
}

void PlacingTool::drag(const Pointer& pointer) {
    if (!m_frame.isHeld())
        return;
    m_frame.drag(pointer);
    m_stroke.moveTo({toPoint(m_frame.place.centre)});
    m_viewport->updateOverlays();
}

void PlacingTool::confirm() {
    if (m_placing && !m_stroke.isActive())
        show();
    if (!m_placing || !m_stroke.isActive())
        return;
    // Its own edit is no reason to show it again.
    std::optional<Placing> applied = std::exchange(m_placing, std::nullopt);
    m_stroke.finishNow();
    m_placing = std::move(applied);
    cancel();
}

bool PlacingTool::cancel() {
    if (!m_placing)
        return false;
    stop();
    Q_EMIT ended();
    return true;
}

void PlacingTool::paintOverlay(QPainter& painter) {
    constexpr double opacityOffTheModel = 0.6;
    if (!m_placing || m_viewport != &m_window.toolViewport())
        return;
    if (!m_stroke.isActive())
        m_frame.drawPicture(painter, m_placing->shown.picture, opacityOffTheModel);
    m_frame.drawHandles(painter);
}

void PlacingTool::addButtons(Form& form) {
    const auto action = [&](const QString& text, const std::function<void()>& run) {
        auto* made = new QAction(text, &form);
        made->setEnabled(false);
        connect(made, &QAction::triggered, this, run);
        connect(this, &PlacingTool::placingChanged, made, [this, made] { made->setEnabled(isPlacing()); });
        return made;
    };
    form.addButtons({action(tr("Flip"),
                            [this] {
                                m_frame.place.size.x *= -1;
                                show();
                            }),
                     action(tr("Apply"), [this] { confirm(); }), action(tr("Cancel"), [this] { cancel(); })});
}

} // namespace spolvero
