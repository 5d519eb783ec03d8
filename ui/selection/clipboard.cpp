#include "conversions.h"
#include "gpu/headless_context.h"
#include "render/easel.h"
#include "retouch/placing_tool.h"
#include "selection/erasing.h"
#include "selection/features.h"
#include "tools/applicators.h"
#include "tools/view_capture.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUuid>

namespace spolvero {
namespace {

/// Marks the system's clipboard as holding a picture of our own last copy.
constexpr auto copyFormat = "application/x-spolvero-copy";

struct Copy {
    ShownArtwork shown; ///< Without a picture when there was nothing to copy.
    ArtworkPlace place;
};

ShownArtwork artworkFrom(const QImage& picture) {
    const QImage straight = picture.convertToFormat(QImage::Format_RGBA64);
    Image image({straight.width(), straight.height()}, SampleType::Short);
    for (int y = 0; y < straight.height(); ++y)
        std::copy_n(straight.constScanLine(y), image.rowBytes(), image.row(y));
    return ShownArtwork::of(Artwork::of(std::move(image)));
}

/// The brush, in the artwork's own channels.
Brush laying(const Artwork& artwork, Brush brush) {
    brush.paintsColour = false;
    for (const auto& [channel, image] : artwork.channels)
        brush.otherChannels[channel] = vec3(0);
    return brush;
}

class Clipboard : public PlacingTool {
    Q_DECLARE_TR_FUNCTIONS(Clipboard)

public:
    explicit Clipboard(MainWindow& main) : PlacingTool(main), m_editor(main.editor()) {
        connect(this, &PlacingTool::ended, this, [this] { window().toolbox().finishTask(); });
        connect(&m_editor, &Editor::changed, this, [this] {
            if (isPlacing() && m_liftedFrom && m_liftedFrom != state())
                cancel();
        });
        add("cut", tr("Cut"), "Ctrl+X", tr("Copies the active layer's selected paint, and erases it."),
            [this] { cut(); });
        add("copy", tr("Copy"), "Ctrl+C", tr("What the view shows of the active layer within the selection."),
            [this] { copy(false); });
        add("copyMerged", tr("Copy All Layers"), "Ctrl+Shift+C", {}, [this] { copy(true); });
        add("paste", tr("Paste"), "Ctrl+V", tr("A copy, or an image from another program."), [this] { paste(); });
        add("transform", tr("Transform"), "Ctrl+T", tr("Moves, turns and scales the active layer's selected paint."),
            [this] { transform(); });
    }

    static void addTo(MainWindow& main) {
        auto tool = std::make_unique<Clipboard>(main);
        auto* form = new Form;
        form->addHint(
            tr("Drag the picture to move it, a handle to scale it, and the knob to turn it. Shift frees a corner "
               "and turns in steps."));
        tool->addButtons(*form);
        main.toolbox().addTask(std::move(tool), tr("Transform"), form);
    }

private:
    /// What a transform depends on: the active layer, whether its mask is edited, and the selection.
    using State = std::tuple<Layer, bool, std::shared_ptr<const Selection>>;

    State state() const {
        return {m_editor.activeLayer() ? *m_editor.activeLayer() : Layer(), m_editor.editsMask(),
                m_editor.document().selection};
    }
    StrokeTarget target() const { return m_editor.editsMask() ? StrokeTarget::Mask : StrokeTarget::Pixels; }

    void add(const QString& name, const QString& text, const QString& keys, const QString& tip,
             std::function<void()> run) {
        window().commands().add({.name = name,
                                 .text = text,
                                 .place = Place::EditClipboard,
                                 .shortcuts = keys,
                                 .tip = tip,
                                 .run = std::move(run)});
    }

    /// From a layer, or for 0 from all.
    void take(LayerId layer, const std::function<void(const Copy&)>& done) {
        Viewport& viewport = window().toolViewport();
        viewport.setMoving(false);
        window().jobs().start(
            tr("Copying…"), JobKind::Blocking,
            [document = m_editor.document(), view = viewport.navigator().view(), ratio = viewport.pixelRatio(), layer,
             from = target()](const Progress& progress) {
                const HeadlessContext context;
                const std::optional<Clipping> clipping = clippingOf(document, view, layer, from, progress);
                return clipping ? Copy{ShownArtwork::of(clipping->artwork),
                                       ArtworkPlace::filling(clipping->area).scaled(1 / ratio)}
                                : Copy();
            },
            [this, done, layer](const Copy& taken) {
                if (!taken.shown.picture.isNull())
                    return done(taken);
                window().notices().flash(layer ? tr("The active layer has no paint in sight within the selection.")
                                               : tr("Nothing of the selection is in sight."));
            });
    }

    void copy(bool allLayers) {
        const Layer* active = m_editor.activeLayer();
        const bool hasOwn = active && (m_editor.editsMask() || !active->pixels.empty());
        take(hasOwn && !allLayers ? active->id : 0, [this](const Copy& taken) { putOnClipboard(taken); });
    }

    /// Erases only what is copied, and so leaves what is out of sight.
    void cut() {
        if (!canLift())
            return window().notices().flash(tr("Only paint layers and masks can be cut. Copy instead."));
        take(m_editor.activeLayer()->id, [this, before = state()](const Copy& taken) {
            LayerStroke stroke(window());
            if (state() != before || !beginLifting(stroke, tr("Cut"), taken.place))
                return;
            putOnClipboard(taken);
            stroke.finish();
        });
    }

    void putOnClipboard(const Copy& taken) {
        m_copy = taken;
        m_copyMark = QUuid::createUuid().toByteArray();
        auto* data = new QMimeData;
        data->setImageData(taken.shown.picture);
        data->setData(copyFormat, m_copyMark);
        QGuiApplication::clipboard()->setMimeData(data);
    }

    void paste() {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data && !m_copyMark.isEmpty() && data->data(copyFormat) == m_copyMark)
            return pasteCopy(m_copy);
        const QImage picture = QGuiApplication::clipboard()->image();
        if (picture.isNull())
            return window().notices().flash(tr("The clipboard holds no picture."));
        window().jobs().start(
            tr("Pasting…"), JobKind::Blocking, [picture](const Progress&) { return artworkFrom(picture); },
            [this](const ShownArtwork& shown) { pasteCopy({shown, inMiddle(shown.artwork)}); });
    }

    ArtworkPlace inMiddle(const Artwork& artwork) const {
        constexpr double shareOfView = 0.5;
        ArtworkFrame frame;
        frame.fit(artwork.size(), window().toolViewport().size(), shareOfView);
        return frame.place;
    }

    void pasteCopy(Copy pasted) {
        if (!QRectF(window().toolViewport().rect()).contains(toPoint(pasted.place.centre)))
            pasted.place.centre = inMiddle(pasted.shown.artwork).centre;
        m_liftedFrom.reset();
        lay(tr("Paste"), pasted, {}, {});
    }

    void transform() {
        if (!canLift())
            return window().notices().flash(
                tr("Only paint layers and masks can be transformed. Copy and paste instead."));
        take(m_editor.activeLayer()->id, [this, before = state()](const Copy& taken) {
            const std::optional<Document> lifted = state() == before ? withSelectionLifted(taken.place) : std::nullopt;
            if (!lifted)
                return;
            m_liftedFrom = before;
            lay(tr("Transform"), taken, unfadingBrush(), *lifted->layer(m_editor.activeLayer()->id));
        });
    }

    bool canLift() const {
        const Layer* active = m_editor.activeLayer();
        return active && (active->isPaintLayer() || m_editor.editsMask());
    }

    /// Erases the paint that `take` took, in a stroke that the caller ends. False when a lock or the like forbids it.
    bool beginLifting(LayerStroke& stroke, const QString& label, const ArtworkPlace& from) {
        const bool began = stroke.begin(label, LayerStroke::Intent::Erase, [&](LayerId layer, StrokeTarget on) {
            Brush brush = erasingAll(unfadingBrush(), *m_editor.document().layer(layer), on);
            brush.erases = true;
            return fillApplicator(brush,
                                  regionInView(brush, from.scaled(window().toolViewport().pixelRatio()).bounds()));
        });
        stroke.extend({QPointF(-1, -1)});
        return began;
    }

    std::optional<Document> withSelectionLifted(const ArtworkPlace& from) {
        LayerStroke stroke(window());
        if (!beginLifting(stroke, {}, from))
            return std::nullopt;
        std::optional<Document> lifted = window().easel().documentWithStroke();
        stroke.cancel();
        return lifted;
    }

    /// The selection ends with it, or it would confine the copy to where it came from.
    void lay(const QString& label, const Copy& laid, const Brush& rules, const std::optional<Layer>& lifted) {
        Viewport& viewport = window().toolViewport();
        window().toolbox().select(this);
        Placing placing{label, laid.shown};
        placing.brush = [brush = laying(laid.shown.artwork, rules)](Viewport&) { return brush; };
        placing.prepare = [lifted](Document& document) {
            document.selection.reset();
            if (lifted)
                *document.layer(lifted->id) = *lifted;
        };
        place(std::move(placing), viewport, laid.place);
    }

    Editor& m_editor;
    Copy m_copy;
    QByteArray m_copyMark;
    std::optional<State> m_liftedFrom;
};

} // namespace

void addClipboard(MainWindow& window) {
    Clipboard::addTo(window);
}

} // namespace spolvero
