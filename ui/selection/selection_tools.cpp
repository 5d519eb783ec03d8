#include "conversions.h"
#include "render/easel.h"
#include "retouch/tool_parts.h"
#include "selection/features.h"
#include "tools/selecting.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QPainter>
#include <QPainterPath>

namespace spolvero {
namespace {

class SelectionTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(SelectionTool)

public:
    SelectionTool(MainWindow& window, QString name) : m_window(window), m_name(std::move(name)) {}

    Form* options() {
        auto* form = new Form;
        form->addChoice({m_name + "Mode", tr("Mode")},
                        {tr("Replace"), tr("Add (Shift)"), tr("Subtract (Ctrl)"), tr("Intersect (both)")},
                        bindVariable(m_usualMode));
        addOwnFields(*form, m_name);
        const Commands& commands = m_window.commands();
        form->addHeading(tr("The selection"));
        form->addButtons(
            {commands.find("deselect"), commands.find("invertSelection"), commands.find("featherSelection")});
        form->addButtons({commands.find("hideSelectedFaces")});
        form->addButtons({commands.find("showAllFaces")});
        return form;
    }

    QString hint() const override {
        return withNavigationHint(tr("%1   ·   Shift: add   ·   Ctrl: subtract   ·   Ctrl+D: deselect").arg(gesture()));
    }
    bool worksInUvView() const override { return true; }

protected:
    MainWindow& window() const { return m_window; }
    virtual QString gesture() const = 0;
    virtual void addOwnFields(Form& form, const QString& prefix) = 0;

    SelectionMode modeFor(const Pointer& pointer) const {
        const int keys =
            pointer.modifiers.testFlag(Qt::ShiftModifier) + 2 * pointer.modifiers.testFlag(Qt::ControlModifier);
        return static_cast<SelectionMode>(keys ? keys : m_usualMode);
    }

    /// Calls until `finishSelecting` make one undo step. Without a region, it selects nothing.
    void select(Viewport& viewport, const SurfaceRegion& region, SelectionMode mode, const SharedSelection& before) {
        SharedSelection next = mode == SelectionMode::Replace && !region ? nullptr : before;
        viewport.setMoving(false);
        viewport.useEasel([&](Easel& easel) {
            if (region)
                easel.use([&](const PaintContext& context) { next = selectionWith(context, before, region, mode); });
        });
        m_window.editor().adjust(region ? tr("Select") : tr("Deselect"),
                                 [&](Document& document) { document.selection = next; });
    }
    void finishSelecting() { m_window.editor().finishAdjusting(); }
    SharedSelection selection() const { return m_window.editor().document().selection; }

private:
    MainWindow& m_window;
    QString m_name;
    int m_usualMode = 0;
};

class OutlineTool : public SelectionTool {
    Q_DECLARE_TR_FUNCTIONS(OutlineTool)

public:
    OutlineTool(MainWindow& main, bool isLasso)
        : SelectionTool(main, isLasso ? "lasso" : "rectangle"), m_isLasso(isLasso) {}

    static Command command(bool isLasso) {
        if (isLasso)
            return {
                .name = "selectLasso", .text = tr("Lasso Selection"), .icon = "select_lasso", .shortcuts = "Shift+Q"};
        return {
            .name = "selectRectangle", .text = tr("Rectangle Selection"), .icon = "select_rectangle", .shortcuts = "Q"};
    }

    void deactivate() override { cancel(); }

    void press(const Pointer& pointer) override {
        m_mode = modeFor(pointer);
        m_points = {pointer.position};
    }

    void drag(const Pointer& pointer) override {
        if (m_points.isEmpty())
            return;
        if (!m_isLasso)
            m_points.resize(1);
        m_points << pointer.position;
        window().toolViewport().updateOverlays();
    }

    void release(const Pointer&) override {
        constexpr double longestClick = 3;
        const QPainterPath shape = outline();
        if (!cancel())
            return;
        const QSizeF size = shape.boundingRect().size();
        const bool isClick = std::max(size.width(), size.height()) < longestClick;
        select(window().toolViewport(), isClick ? SurfaceRegion() : regionIn(shape), m_mode, selection());
        finishSelecting();
    }

    bool cancel() override {
        window().toolViewport().updateOverlays();
        return !std::exchange(m_points, {}).isEmpty();
    }

    void paintOverlay(QPainter& painter) override { drawOutline(painter, outline()); }

private:
    QString gesture() const override { return tr("Drag: select"); }

    void addOwnFields(Form& form, const QString& prefix) override {
        form.addSwitch(
            {prefix + "Through", tr("Select through"), tr("Also selects what is out of sight behind the outline.")},
            bindVariable(m_through));
    }

    QPainterPath outline() const {
        QPainterPath path;
        path.setFillRule(Qt::WindingFill);
        path.addPolygon(m_isLasso ? m_points : QPolygonF(m_points.boundingRect()));
        path.closeSubpath();
        return path;
    }

    SurfaceRegion regionIn(const QPainterPath& path) const {
        const Viewport& viewport = window().toolViewport();
        const QTransform inPixels = QTransform::fromScale(viewport.devicePixelRatioF(), viewport.devicePixelRatioF());
        const QMargins margin(2, 2, 2, 2);
        const QRect area =
            (inPixels.mapRect(path.boundingRect()).toAlignedRect() & inPixels.mapRect(viewport.rect())) + margin;
        auto shape = std::make_shared<Image>(Image::filled({area.width(), area.height()}, SampleType::Byte, vec4(0)));
        QImage canvas(shape->row(0), area.width(), area.height(), QImage::Format_RGBA8888_Premultiplied);
        QPainter painter(&canvas);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.fillPath(inPixels.map(path).translated(-area.topLeft()), Qt::white);
        return regionInShape(unfadingBrush(m_through), shape, {toVector(QRectF(area).center()), shape->size()});
    }

    bool m_isLasso;
    bool m_through = false;
    SelectionMode m_mode = SelectionMode::Replace;
    QPolygonF m_points;
};

class FaceTool : public SelectionTool {
    Q_DECLARE_TR_FUNCTIONS(FaceTool)

public:
    explicit FaceTool(MainWindow& main) : SelectionTool(main, "faces") {}

    static Command command() {
        return {.name = "selectFaces",
                .text = tr("Face Selection"),
                .icon = "select_faces",
                .shortcuts = "A",
                .tip = tr("Selects faces, UV islands, parts or materials.")};
    }

    void deactivate() override {
        m_gesture.reset();
        finishSelecting();
    }

    void press(const Pointer& pointer) override {
        m_gesture = {window().editor().document().model, selection(), modeFor(pointer), pointer.position};
        drag(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (!m_gesture || m_gesture->model != window().editor().document().model)
            return;
        Gesture& now = *m_gesture;
        // Nothing is left, and subtracting from no selection would start from the whole model.
        if (now.mode == SelectionMode::Subtract && now.hasMetFace && !selection())
            return;
        Viewport& viewport = window().toolViewport();
        std::vector<uint32_t> met;
        viewport.useEasel([&](Easel& easel) {
            easel.use([&](const PaintContext& context) {
                met = trianglesAlong(context, toVector(now.last) * viewport.pixelRatio(),
                                     toVector(pointer.position) * viewport.pixelRatio());
            });
        });
        now.last = pointer.position;
        now.taken.resize(now.model->mesh.triangles.size());
        std::erase_if(met, [&](uint32_t triangle) { return now.taken[triangle] != 0; });
        if (met.empty())
            return;
        now.hasMetFace = true;
        const FaceFlags fresh = m_groups.of(now.model, m_grouping)->around(met);
        std::ranges::transform(now.taken, fresh, now.taken.begin(), std::logical_or());
        if (now.mode == SelectionMode::Intersect)
            return select(viewport, regionOfFaces(now.taken), now.mode, now.before);
        select(viewport, regionOfFaces(fresh), now.mode, selection());
        now.mode = std::max(now.mode, SelectionMode::Add);
    }

    void release(const Pointer&) override {
        if (m_gesture && m_gesture->mode == SelectionMode::Replace)
            select(window().toolViewport(), {}, SelectionMode::Replace, nullptr);
        deactivate();
    }

private:
    struct Gesture {
        std::shared_ptr<const Model> model;
        SharedSelection before;
        SelectionMode mode; ///< Replace only until it has met a face.
        QPointF last;
        FaceFlags taken;
        bool hasMetFace = false;
    };

    QString gesture() const override { return tr("Click or drag: select"); }
    void addOwnFields(Form& form, const QString& prefix) override {
        addGroupingField(form, prefix + "Grouping", tr("Select"), m_grouping);
    }

    FaceGrouping m_grouping = FaceGrouping::Island;
    FaceGroupCache m_groups;
    std::optional<Gesture> m_gesture;
};

class ColourTool : public SelectionTool {
    Q_DECLARE_TR_FUNCTIONS(ColourTool)

public:
    explicit ColourTool(MainWindow& main) : SelectionTool(main, "colourId") {}

    static Command command() {
        return {.name = "selectColour",
                .text = tr("Colour Selection"),
                .icon = "select_colour",
                .shortcuts = "W",
                .tip = tr("Selects all of the model that has a colour, as on an ID map.")};
    }

    void press(const Pointer& pointer) override {
        const std::optional<SurfaceHit> hit = window().toolViewport().pick(pointer.position);
        if (m_source == VertexColours && window().editor().document().model->mesh.colours.empty())
            return window().notices().flash(tr("The model has no vertex colours."));
        // In the 3D view, because the UV view holds only one texture set.
        select(window().viewport(), hit ? regionLike(*hit) : SurfaceRegion(), modeFor(pointer), selection());
        finishSelecting();
    }

private:
    enum Source : uint8_t { AllLayers, VertexColours, Materials };

    QString gesture() const override { return tr("Click: select that colour"); }

    void addOwnFields(Form& form, const QString& prefix) override {
        form.addChoice({prefix + "Source", tr("Colour of")}, {tr("All layers"), tr("Vertices"), tr("Material")},
                       bindVariable(m_source));
        QWidget* tolerance = form.addSlider(
            {prefix + "Tolerance", tr("Tolerance"), tr("By how much red, green and blue may each differ.")},
            {0, 100, "%"}, bindVariable(m_tolerance));
        QObject::connect(&form, &Form::refreshing, [this, tolerance] { tolerance->setEnabled(m_source != Materials); });
    }

    SurfaceRegion regionLike(const SurfaceHit& hit) const {
        const Mesh& mesh = window().editor().document().model->mesh;
        const auto tolerance = static_cast<float>(m_tolerance * percent);
        if (m_source == AllLayers)
            return regionOfColour(glm::clamp(hit.colour, 0.0F, 1.0F), tolerance);
        return regionOfFaces(m_source == VertexColours
                                 ? facesColouredLike(mesh, hit.triangle, tolerance)
                                 : FaceGroups(mesh, FaceGrouping::Material).around({hit.triangle}));
    }

    int m_source = AllLayers;
    double m_tolerance = 10;
};

} // namespace

void addSelectionTools(MainWindow& window) {
    for (const bool isLasso : {false, true})
        addToolWithOptions(window, std::make_unique<OutlineTool>(window, isLasso), OutlineTool::command(isLasso));
    addToolWithOptions(window, std::make_unique<FaceTool>(window), FaceTool::command());
    addToolWithOptions(window, std::make_unique<ColourTool>(window), ColourTool::command());
}

} // namespace spolvero
