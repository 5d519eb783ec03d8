#include "retouch/tool_parts.h"

#include "base/stopwatch.h"
#include "render/easel.h"
#include "tools/brush_fields.h"
#include "tools/brush_settings.h"
#include "viewport/shared_easel.h"

namespace spolvero {
namespace {

struct ToolParts {
    Q_DECLARE_TR_FUNCTIONS(ToolParts)
};

Form& groupThatFollowsBrush(Form& form, MainWindow& window) {
    Form* group = form.addGroup();
    QObject::connect(&window.brush(), &BrushSettings::changed, group, &Form::refresh);
    return *group;
}

} // namespace

Brush brushOn(StrokeTarget target, Brush brush) {
    brush.paintsColour |= target == StrokeTarget::Mask;
    return brush;
}

QString withNavigationHint(const QString& hint) {
    return ToolParts::tr("%1   ·   Alt+drag or middle button: orbit   ·   Wheel: zoom").arg(hint);
}

void addInkFields(Form& form, MainWindow& window, const QString& prefix) {
    groupThatFollowsBrush(form, window)
        .addSlider({prefix + "Opacity", ToolParts::tr("Opacity")}, {1, 100, "%"},
                   bindNumber(window.brush().binding(), &Brush::opacity, percent));
    addChannelFields(form, window, prefix);
}

void addThroughField(Form& form, MainWindow& window, const QString& prefix) {
    groupThatFollowsBrush(form, window)
        .addSwitch({prefix + "Through", ToolParts::tr("Paint through"),
                    ToolParts::tr("Also reaches surfaces that are out of sight or face away.")},
                   bindMember(window.brush().binding(), &Brush::paintsThrough));
}

void addGroupingField(Form& form, const QString& name, const QString& label, FaceGrouping& grouping) {
    form.addChoice({name, label},
                   {ToolParts::tr("Triangle"), ToolParts::tr("Face"), ToolParts::tr("UV island"), ToolParts::tr("Part"),
                    ToolParts::tr("Material")},
                   {[&grouping] { return static_cast<int>(grouping); },
                    [&grouping](int index) { grouping = static_cast<FaceGrouping>(index); }});
}

LiveStroke::LiveStroke(MainWindow& window) : LayerStroke(window), m_window(window) {
    m_timer.setSingleShot(true);
    QObject::connect(&m_timer, &QTimer::timeout, [this] {
        constexpr double slowSeconds = 0.15;
        constexpr int restMilliseconds = 100;
        const Stopwatch stopwatch;
        catchUp();
        m_window.easel().use([](Easel& easel) { easel.finish(); });
        m_timer.setInterval(stopwatch.seconds() > slowSeconds ? restMilliseconds : 0);
    });
}

void LiveStroke::moveTo(const Pointer& pointer) {
    m_pending = pointer;
    if (m_timer.interval() > 0 || !m_timer.isActive())
        m_timer.start();
}

void LiveStroke::catchUp() {
    m_timer.stop();
    if (const std::optional<Pointer> pointer = std::exchange(m_pending, std::nullopt))
        extend(*pointer);
}

void LiveStroke::finishNow() {
    catchUp();
    finish();
}

bool LiveStroke::giveUp() {
    m_timer.stop();
    m_pending.reset();
    return cancel();
}

} // namespace spolvero
