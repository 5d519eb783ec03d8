#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/image_file.h"
#include "retouch/features.h"
#include "retouch/placing_tool.h"
#include "tools/applicators.h"
#include "tools/brush_fields.h"
#include "tools/brush_like_tool.h"
#include "tools/brush_settings.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QLabel>

namespace spolvero {
namespace {

/// A tool's image, and how it is used.
class ArtworkChoice {
    Q_DECLARE_TR_FUNCTIONS(ArtworkChoice)

public:
    ArtworkChoice(MainWindow& window, std::function<void()> onChosen)
        : m_window(window), m_onChosen(std::move(onChosen)) {}

    bool isMade() const { return !m_shown.picture.isNull(); }
    const ShownArtwork& shown() const { return m_shown; }
    ArtworkUse use() const { return static_cast<ArtworkUse>(m_use); }

    void addFields(Form& form, const QString& prefix) {
        auto* choose = new QAction(tr("Choose Image…"), &form);
        QObject::connect(choose, &QAction::triggered, [this] { ask(); });
        form.addButtons({choose});
        m_name = form.addHint(tr("No image yet."));
        form.addChoice({prefix + "Use", tr("Paints"),
                        tr("The image's own colours, or the brush's where the image is bright or dark.")},
                       {tr("Its colours"), tr("Where bright"), tr("Where dark")}, bindVariable(m_use));
    }

    void ask() {
        const std::optional<Path> path = chooseFile(&m_window, tr("Choose an Image"), "artwork",
                                                    {nameFilter(tr("Images"), readableImageExtensions())});
        if (!path)
            return;
        m_window.jobs().start(
            tr("Opening the image…"), JobKind::Blocking,
            [file = *path](const Progress&) { return ShownArtwork::read(file); },
            [this, name = toQString(path->filename())](ShownArtwork shown) {
                m_shown = std::move(shown);
                m_name->setText(name);
                m_onChosen();
                m_window.toolbox().refreshHint();
            });
    }

    void drawInvitation(QPainter& painter) const {
        if (!isMade())
            drawCaption(painter, {m_window.toolViewport().width() / 2.0, m_window.toolViewport().height() - 40.0},
                        invitation());
    }
    static QString invitation() { return tr("Click to choose an image"); }

private:
    MainWindow& m_window;
    std::function<void()> m_onChosen;
    ShownArtwork m_shown;
    int m_use = 0;
    QLabel* m_name = nullptr;
};

class StencilTool : public BrushLikeTool {
    Q_DECLARE_TR_FUNCTIONS(StencilTool)

public:
    explicit StencilTool(MainWindow& main) : BrushLikeTool(main), m_choice(main, [this] { startOver(); }) {}

    static Command command() {
        return {.name = "stencil",
                .text = tr("Stencil"),
                .icon = "stencil",
                .shortcuts = "T",
                .tip = tr("Paints through a photo that lies over the view.")};
    }

    Form* options() {
        auto* form = new Form;
        m_choice.addFields(*form, "stencil");
        form->addSlider({"stencilShown", tr("Shown at"), tr("How strongly the stencil shows. It paints in full.")},
                        {0, 100, "%"}, bindVariable(m_shownPercent));
        auto* flip = new QAction(tr("Flip"), form);
        connect(flip, &QAction::triggered, this, [this] {
            frame().place.size.x *= -1;
            redraw();
        });
        auto* reset = new QAction(tr("Fit to View"), form);
        connect(reset, &QAction::triggered, this, &StencilTool::startOver);
        form->addButtons({flip, reset});
        connect(form, &Form::edited, this, &StencilTool::redraw);
        addChannelFields(*form, window(), "stencil");
        addBrushFields(*form, window(), "stencil");
        return form;
    }

    QString hint() const override {
        return withNavigationHint(m_choice.isMade()
                                      ? tr("Drag: paint through the stencil   ·   Ctrl+drag: move it   ·   "
                                           "Handles: scale   ·   Knob: turn")
                                      : ArtworkChoice::invitation());
    }

    void press(const Pointer& pointer) override {
        if (!m_choice.isMade())
            return m_choice.ask();
        if (frame().grabHandle(pointer.position))
            return leave();
        if (pointer.modifiers.testFlag(Qt::ControlModifier))
            return frame().grabWhole(pointer.position);
        BrushLikeTool::press(pointer);
    }

    void drag(const Pointer& pointer) override {
        if (!frame().isHeld())
            return BrushLikeTool::drag(pointer);
        leave();
        frame().drag(pointer);
        redraw();
    }

    void release(const Pointer& pointer) override {
        frame().letGo();
        BrushLikeTool::release(pointer);
    }

    void paintOverlay(QPainter& painter) override {
        if (!m_choice.isMade())
            return m_choice.drawInvitation(painter);
        frame().drawPicture(painter, m_choice.shown().picture, m_shownPercent * percent);
        frame().drawHandles(painter);
        BrushLikeTool::paintOverlay(painter);
    }

private:
    void start(const Pointer&) override {
        beginStroke(tr("Stencil"), LayerStroke::Intent::Add, [&](Brush brush, LayerId, StrokeTarget target) {
            return stencilApplicator(brushOn(target, std::move(brush)), m_choice.shown().artwork, m_choice.use(),
                                     frame().place.scaled(window().toolViewport().pixelRatio()));
        });
    }

    /// Each view has its own.
    ArtworkFrame& frame() {
        constexpr double shareOfView = 0.75;
        const Viewport& viewport = window().toolViewport();
        const auto [entry, isNew] = m_frames.try_emplace(&viewport);
        if (isNew && m_choice.isMade())
            entry->second.fit(m_choice.shown().artwork.size(), viewport.size(), shareOfView);
        return entry->second;
    }

    void startOver() {
        m_frames.clear();
        redraw();
    }
    void redraw() { window().toolViewport().updateOverlays(); }

    ArtworkChoice m_choice;
    std::map<const Viewport*, ArtworkFrame> m_frames;
    double m_shownPercent = 45;
};

class DecalTool : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(DecalTool)

public:
    explicit DecalTool(MainWindow& main) : PlacingTool(main), m_choice(main, [this] { placeInMiddle(); }) {}

    static Command command() {
        return {.name = "decal",
                .text = tr("Decal"),
                .icon = "decal",
                .shortcuts = "Shift+T",
                .tip = tr("Stamps an image onto the model.")};
    }

    Form* options() {
        auto* form = new Form;
        m_choice.addFields(*form, "decal");
        addButtons(*form);
        addSymmetryFields(*form, window(), "decal");
        addThroughField(*form, window(), "decal");
        addInkFields(*form, window(), "decal");
        connect(form, &Form::edited, this, &DecalTool::showAgain);
        return form;
    }

    QString hint() const override {
        return isPlacing() ? PlacingTool::hint()
                           : withNavigationHint(m_choice.isMade() ? tr("Click to place the decal")
                                                                  : ArtworkChoice::invitation());
    }

    bool followsSymmetry() const override { return true; }

    void press(const Pointer& pointer) override {
        if (!m_choice.isMade())
            return m_choice.ask();
        if (!isPlacing())
            placeAt({toVector(pointer.position), lastPlace().size, lastPlace().angle});
        PlacingTool::press(pointer);
    }

    void paintOverlay(QPainter& painter) override {
        m_choice.drawInvitation(painter);
        PlacingTool::paintOverlay(painter);
    }

private:
    ArtworkUse use() const override { return m_choice.use(); }

    void placeInMiddle() {
        constexpr double shareOfView = 0.3;
        ArtworkFrame fitted;
        fitted.fit(m_choice.shown().artwork.size(), window().toolViewport().size(), shareOfView);
        window().toolbox().select(this);
        placeAt(fitted.place);
    }

    void placeAt(const ArtworkPlace& where) {
        place({tr("Decal"), m_choice.shown(),
               [this](Viewport& viewport) { return window().brush().brushFor(viewport, {}); }},
              window().toolViewport(), where);
    }

    ArtworkChoice m_choice;
};

} // namespace

void addStencilAndDecal(MainWindow& window) {
    addToolWithOptions(window, std::make_unique<StencilTool>(window), StencilTool::command());
    addToolWithOptions(window, std::make_unique<DecalTool>(window), DecalTool::command());
}

} // namespace spolvero
