#include "conversions.h"
#include "retouch/features.h"
#include "retouch/tool_parts.h"
#include "tools/brush_fields.h"
#include "tools/brush_like_tool.h"
#include "tools/retouching.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QPainterPath>

namespace spolvero {
namespace {

/// What the four brushes share.
struct RetouchSettings {
    /// Points of the surface, so that they outlast a move of the view.
    struct Anchors {
        dvec3 source{0};
        std::optional<dvec3> target; ///< Where the first stroke since took it to.
    };

    bool samplesAllLayers = true;
    bool aligned = true;
    std::map<const Viewport*, Anchors> anchors;

    Sampled sampled() const { return samplesAllLayers ? Sampled::AllLayers : Sampled::OwnLayer; }
};

class RetouchBrush : public BrushLikeTool {
    Q_DECLARE_TR_FUNCTIONS(RetouchBrush)

public:
    RetouchBrush(MainWindow& main, std::shared_ptr<RetouchSettings> shared, QString name)
        : BrushLikeTool(main), m_shared(std::move(shared)), m_name(std::move(name)) {}

    Form* options() {
        m_form = new Form;
        addOwnFields(*m_form, m_name);
        m_form->addSwitch({m_name + "AllLayers", tr("Sample all layers"),
                           tr("Reads what all layers show together, so that you can retouch on an empty one. Otherwise "
                              "it reads the active layer alone.")},
                          bindVariable(m_shared->samplesAllLayers));
        addChannelFields(*m_form, window(), m_name)->hide();
        addBrushFields(*m_form, window(), m_name, keepsInSight());
        return m_form;
    }

    bool followsSymmetry() const override { return !keepsInSight(); }

    void activate() override {
        m_form->refresh();
        BrushLikeTool::activate();
    }

protected:
    RetouchSettings& settings() const { return *m_shared; }
    virtual void addOwnFields(Form& form, const QString& prefix) = 0;
    virtual bool keepsInSight() const { return true; }

    template <class Setting>
    bool retouch(const QString& label, std::shared_ptr<Applicator> (*make)(const Brush&, Sampled, Setting),
                 Setting setting) {
        const Editor& editor = window().editor();
        const Layer* active = editor.activeLayer();
        if (!m_shared->samplesAllLayers && !editor.editsMask() &&
            (!active || !active->isPaintLayer() || active->pixels.empty())) {
            window().notices().flash(tr("The active layer has no paint to read. Switch on “Sample all layers”."));
            return false;
        }
        return beginStroke(label, LayerStroke::Intent::Add, [&](Brush brush, LayerId, StrokeTarget target) {
            return make(brushOn(target, std::move(brush)), m_shared->sampled(), setting);
        });
    }

private:
    std::shared_ptr<RetouchSettings> m_shared;
    QString m_name;
    Form* m_form = nullptr;
};

class CloneBrush : public RetouchBrush {
    Q_DECLARE_TR_FUNCTIONS(CloneBrush)

public:
    CloneBrush(MainWindow& main, std::shared_ptr<RetouchSettings> shared, bool heals)
        : RetouchBrush(main, std::move(shared), heals ? "heal" : "clone"), m_heals(heals) {
        connect(&main.editor(), &Editor::opened, this, [this] { settings().anchors.clear(); });
    }

    Command command() const {
        if (m_heals)
            return {.name = "heal",
                    .text = tr("Heal"),
                    .icon = "heal",
                    .shortcuts = "J",
                    .tip = tr("Copies the detail of another place, in the tone of this one.")};
        return {.name = "clone",
                .text = tr("Clone"),
                .icon = "clone",
                .shortcuts = "S",
                .tip = tr("Paints a copy of another place.")};
    }

    QString hint() const override {
        return withNavigationHint(
            tr("Ctrl+click: choose the source   ·   Drag: paint from it   ·   Ctrl+right drag: size"));
    }

    void hover(const Pointer& pointer) override {
        RetouchBrush::hover(pointer);
        redrawMark();
    }
    void leave() override {
        RetouchBrush::leave();
        redrawMark();
    }
    void drag(const Pointer& pointer) override {
        RetouchBrush::drag(pointer);
        redrawMark();
    }

    void paintOverlay(QPainter& painter) override {
        RetouchBrush::paintOverlay(painter);
        const std::optional<QPointF> source = sourceFor(brushPosition());
        if (!source)
            return;
        QPainterPath cross;
        for (const QPointF arm : {QPointF(armLength, 0), QPointF(0, armLength)}) {
            cross.moveTo(*source - arm);
            cross.lineTo(*source + arm);
        }
        drawOutline(painter, cross);
        drawRing(painter, *source, brushRadius(), QColor(255, 255, 255, 110));
    }

private:
    static constexpr double armLength = 7;

    bool keepsInSight() const override { return m_heals; }

    void addOwnFields(Form& form, const QString& prefix) override {
        form.addHint(tr("Ctrl+click the model to choose the source."));
        form.addSwitch(
            {prefix + "Aligned", tr("Aligned"),
             tr("The source keeps its distance from stroke to stroke. Otherwise each stroke starts from it.")},
            bindVariable(settings().aligned));
    }

    void start(const Pointer& pointer) override {
        Viewport& viewport = window().toolViewport();
        const std::optional<SurfaceHit> hit = viewport.pick(pointer.position);
        if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
            if (hit)
                settings().anchors[&viewport] = {hit->position};
            return redrawMark();
        }
        const auto anchors = settings().anchors.find(&viewport);
        if (anchors == settings().anchors.end())
            return window().notices().flash(settings().anchors.empty()
                                                ? tr("First Ctrl+click the place to copy from.")
                                                : tr("Each view has its own source. Ctrl+click in this one."));
        const std::optional<QPointF> source = sourceFor(pointer.position);
        if (!source || !QRectF(viewport.rect()).contains(*source))
            return window().notices().flash(tr("The source is out of sight. Ctrl+click to choose another."));
        m_offset = *source - pointer.position;
        const bool began = retouch(command().text, m_heals ? healApplicator : cloneApplicator,
                                   vec2(toVector(m_offset) * viewport.devicePixelRatioF()));
        if (began && hit && (!anchors->second.target || !settings().aligned))
            anchors->second.target = hit->position;
    }

    /// Where the brush would read at a position.
    std::optional<QPointF> sourceFor(const std::optional<QPointF>& position) const {
        if (isStroking() && position)
            return *position + m_offset;
        Viewport& viewport = window().toolViewport();
        const auto found = settings().anchors.find(&viewport);
        if (found == settings().anchors.end())
            return std::nullopt;
        const RetouchSettings::Anchors& anchors = found->second;
        const std::optional<QPointF> source = viewport.navigator().project(anchors.source);
        if (!settings().aligned || !anchors.target)
            return source;
        const std::optional<QPointF> target = viewport.navigator().project(*anchors.target);
        return source && target && position ? std::optional(*position + *source - *target) : std::nullopt;
    }

    void redrawMark() {
        const double reach = std::max(brushRadius(), armLength) + 3;
        const std::optional<QPointF> source = sourceFor(brushPosition());
        window().toolViewport().updateOverlays(m_markArea);
        m_markArea = source ? QRectF(*source, QSizeF()).adjusted(-reach, -reach, reach, reach) : QRectF();
        window().toolViewport().updateOverlays(m_markArea);
    }

    bool m_heals;
    QPointF m_offset;
    QRectF m_markArea;
};

class SmudgeBrush : public RetouchBrush {
    Q_DECLARE_TR_FUNCTIONS(SmudgeBrush)

public:
    SmudgeBrush(MainWindow& main, std::shared_ptr<RetouchSettings> shared)
        : RetouchBrush(main, std::move(shared), "smudge") {}

    static Command command() { return {.name = "smudge", .text = tr("Smudge"), .icon = "smudge", .shortcuts = "R"}; }
    QString hint() const override {
        return withNavigationHint(tr("Drag: smear the colour along   ·   Ctrl+right drag: size"));
    }

private:
    void addOwnFields(Form& form, const QString& prefix) override {
        form.addSlider({prefix + "Strength", tr("Strength"), tr("How far colour is carried along.")}, {1, 100, "%"},
                       bindVariable(m_strength));
    }
    void start(const Pointer&) override {
        retouch(tr("Smudge"), smudgeApplicator, static_cast<float>(m_strength * percent));
    }

    double m_strength = 70;
};

class BlurBrush : public RetouchBrush {
    Q_DECLARE_TR_FUNCTIONS(BlurBrush)

public:
    BlurBrush(MainWindow& main, std::shared_ptr<RetouchSettings> shared)
        : RetouchBrush(main, std::move(shared), "blur") {}

    static Command command() { return {.name = "blur", .text = tr("Blur"), .icon = "blur", .shortcuts = "Shift+R"}; }
    QString hint() const override { return withNavigationHint(tr("Drag: blur   ·   Ctrl+right drag: size")); }

private:
    void addOwnFields(Form& form, const QString& prefix) override {
        form.addSlider({prefix + "Radius", tr("Blur"), tr("How far one stroke spreads colour, on the screen.")},
                       {1, 40, tr(" px"), 0, true}, bindVariable(m_reach));
    }
    void start(const Pointer&) override {
        retouch(tr("Blur"), blurApplicator, qRound(m_reach * window().toolViewport().devicePixelRatioF()));
    }

    double m_reach = 3;
};

} // namespace

void addRetouchBrushes(MainWindow& window) {
    const auto settings = std::make_shared<RetouchSettings>();
    for (const bool heals : {false, true}) {
        auto tool = std::make_unique<CloneBrush>(window, settings, heals);
        const Command command = tool->command();
        addToolWithOptions(window, std::move(tool), command);
    }
    addToolWithOptions(window, std::make_unique<SmudgeBrush>(window, settings), SmudgeBrush::command());
    addToolWithOptions(window, std::make_unique<BlurBrush>(window, settings), BlurBrush::command());
}

} // namespace spolvero
