#include "retouch/features.h"
#include "retouch/tool_parts.h"
#include "tools/applicators.h"
#include "tools/brush_settings.h"
#include "tools/brush_tool.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QPainterPath>

namespace spolvero {
namespace {

class FillTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(FillTool)

public:
    explicit FillTool(MainWindow& window) : m_window(window), m_stroke(window) {}

    static Command command() {
        return {.name = "fill",
                .text = tr("Fill"),
                .icon = "bucket",
                .shortcuts = "K",
                .tip = tr("Fills a face, a UV island or a part, also where it is out of sight.")};
    }

    Form* options() {
        auto* form = new Form;
        addGroupingField(*form, "fillGrouping", tr("Fill"), m_grouping);
        addInkFields(*form, m_window, "fill");
        return form;
    }

    QString hint() const override {
        return withNavigationHint(tr("Click or drag: fill   ·   Ctrl+click: pick a colour"));
    }
    bool worksInUvView() const override { return true; }
    bool paints() const override { return true; }

    void press(const Pointer& pointer) override {
        if (pointer.modifiers.testFlag(Qt::ControlModifier))
            return pickColour(m_window, pointer.position);
        const auto groups = m_groups.of(m_window.editor().document().model, m_grouping);
        if (const std::optional<SurfaceHit> hit = m_window.toolViewport().pick(pointer.position)) {
            const Brush brush = m_window.brush().brush();
            FaceFlags faces = groups->around({hit->triangle});
            if (const double texels = texelsOf(m_window.editor().document(), faces);
                LayerStroke::isLong(texels, brush)) {
                Q_EMIT m_window.brush().colourUsed();
                return m_stroke.fill(
                    tr("Fill"), LayerStroke::Intent::Add,
                    [&](LayerId, StrokeTarget target) { return brushOn(target, brush); },
                    regionOfFaces(std::move(faces)), texels);
            }
        }
        if (m_stroke.begin(tr("Fill"), LayerStroke::Intent::Add, [&](LayerId, StrokeTarget target) {
                return faceFillApplicator(brushOn(target, m_window.brush().brush()), groups);
            }))
            Q_EMIT m_window.brush().colourUsed();
        drag(pointer);
    }

    void drag(const Pointer& pointer) override { m_stroke.extend(pointer); }
    void release(const Pointer&) override { m_stroke.finish(); }
    bool cancel() override { return m_stroke.cancel(); }

private:
    MainWindow& m_window;
    LayerStroke m_stroke;
    FaceGrouping m_grouping = FaceGrouping::Island;
    FaceGroupCache m_groups;
};

class GradientTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(GradientTool)

public:
    explicit GradientTool(MainWindow& window) : m_window(window), m_stroke(window) {}

    static Command command() {
        return {.name = "gradient", .text = tr("Gradient"), .icon = "gradient", .shortcuts = "G"};
    }

    Form* options() {
        auto* form = new Form;
        form->addChoice({"gradientShape", tr("Shape")}, {tr("Linear"), tr("Radial")}, bindVariable(m_shape));
        form->addChoice({"gradientEnd", tr("Ends in")}, {tr("Transparent"), tr("Background")}, bindVariable(m_ending));
        addThroughField(*form, m_window, "gradient");
        addInkFields(*form, m_window, "gradient");
        return form;
    }

    QString hint() const override {
        return withNavigationHint(tr("Drag from the full colour to the end   ·   Shift: in steps of 15°"));
    }
    bool worksInUvView() const override { return true; }
    bool paints() const override { return true; }
    void deactivate() override { cancel(); }

    void press(const Pointer& pointer) override {
        BrushSettings& settings = m_window.brush();
        const GradientStyle style{m_shape == 1,
                                  m_ending == 1 ? std::optional(settings.backgroundColour()) : std::nullopt};
        if (!m_stroke.begin(tr("Gradient"), LayerStroke::Intent::Add, [&](LayerId, StrokeTarget target) {
                return gradientApplicator(brushOn(target, settings.brush()), style);
            }))
            return;
        m_stroke.extend(pointer);
        m_line = {pointer.position, pointer.position};
    }

    void drag(const Pointer& pointer) override {
        constexpr double angleStep = 15;
        if (!m_stroke.isActive())
            return;
        m_line.setP2(pointer.position);
        if (pointer.modifiers.testFlag(Qt::ShiftModifier))
            m_line.setAngle(std::round(m_line.angle() / angleStep) * angleStep);
        m_stroke.moveTo({m_line.p2()});
        m_window.toolViewport().updateOverlays();
    }

    void release(const Pointer&) override {
        m_stroke.finishNow();
        m_window.toolViewport().updateOverlays();
    }

    bool cancel() override {
        m_window.toolViewport().updateOverlays();
        return m_stroke.giveUp();
    }

    void paintOverlay(QPainter& painter) override {
        if (!m_stroke.isActive())
            return;
        QPainterPath path(m_line.p1());
        path.lineTo(m_line.p2());
        if (m_shape == 1)
            path.addEllipse(m_line.p1(), m_line.length(), m_line.length());
        drawOutline(painter, path);
        drawHandle(painter, m_line.p1());
        drawHandle(painter, m_line.p2());
    }

private:
    MainWindow& m_window;
    LiveStroke m_stroke;
    QLineF m_line;
    int m_shape = 0;
    int m_ending = 0;
};

} // namespace

void addFillTools(MainWindow& window) {
    addToolWithOptions(window, std::make_unique<FillTool>(window), FillTool::command());
    addToolWithOptions(window, std::make_unique<GradientTool>(window), GradientTool::command());
}

} // namespace spolvero
