#include "alignment/features.h"
#include "alignment/markers.h"
#include "alignment/photo_task.h"
#include "camera/projection.h"
#include "camera/ray.h"
#include "geometry/first_hit.h"
#include "main_window.h"
#include "theme.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

namespace spolvero {
namespace {

class PinTool : public PhotoTask {
    Q_DECLARE_TR_FUNCTIONS(PinTool)

public:
    explicit PinTool(MainWindow& window)
        : PhotoTask(window, "pin",
                    tr("Drag a feature of the photo to where it belongs on the model. A click without a drag holds "
                       "that place still.")) {
        form()->addSlider(
            {"pinReach", tr("Reach"), tr("How much of the photo follows the selected pin, and new ones.")},
            {2, 100, "%", 0, true},
            {[this] { return m_reach / percent; }, [this](double value) { setReach(value * percent); }});
        auto* clear = new QAction(tr("Remove All Pins"), this);
        connect(clear, &QAction::triggered, this, [this] {
            setPins(tr("Remove Pins"), {});
            m_editor.finishAdjusting();
        });
        form()->addButtons({clear});
        connect(form(), &Form::finished, &m_editor, &Editor::finishAdjusting);
    }

    QString hint() const override {
        return tr("Drag: pull the photo   ·   Click: hold it there   ·   Ctrl+click a pin: remove it   ·   Alt+drag: "
                  "turn the model   ·   Enter: done");
    }

    void press(const Pointer& pointer) override {
        std::vector<WarpPin> changed = pins();
        const std::vector<Marker> shown = markers();
        const std::optional<size_t> existing = markerAt(shown, pointer.position);
        m_grip.reset();
        if (pointer.modifiers.testFlag(Qt::ControlModifier)) {
            if (existing)
                changed.erase(changed.begin() + static_cast<ptrdiff_t>(*existing));
            m_selected = changed.size();
            setPins(tr("Remove Pin"), changed);
        } else if (existing) {
            m_selected = *existing;
            m_grip = shown[m_selected].position.value_or(pointer.position) - pointer.position;
            m_reach = changed[m_selected].radius / longSide();
            form()->refresh();
            m_viewport.updateOverlays();
        } else if (changed.size() == maxPinCount) {
            m_window.notices().flash(tr("A photo can have at most %1 pins.").arg(maxPinCount));
        } else if (const std::optional<Spot> spot = spotAt(pointer.position)) {
            m_selected = changed.size();
            m_grip = QPointF();
            changed.push_back({spot->pixel, warped(spot->pixel), m_reach * longSide()});
            m_spots.push_back(*spot);
            setPins(tr("Pin Photo"), changed);
        }
    }

    void drag(const Pointer& pointer) override {
        const std::optional<Spot> spot =
            m_grip && m_selected < pins().size() ? spotAt(pointer.position + *m_grip) : std::nullopt;
        if (!spot)
            return;
        std::vector<WarpPin> changed = pins();
        changed[m_selected] = reaching({spot->pixel, changed[m_selected].to}, m_reach * longSide());
        m_spots.push_back(*spot);
        setPins(tr("Pin Photo"), changed);
    }

    void release(const Pointer&) override { m_editor.finishAdjusting(); }
    void paintOverlay(QPainter& painter) override { drawMarkers(painter, markers()); }

private:
    /// A point of the model, and its pixel through the lens without pins.
    struct Spot {
        dvec2 pixel;
        std::optional<dvec3> point;
    };

    const std::vector<WarpPin>& pins() const { return photo().camera.lens->description().pins; }
    double longSide() const { return std::max(photo().camera.lens->size().x, photo().camera.lens->size().y); }

    dvec2 warped(dvec2 pixel) const {
        const std::optional<dvec3> seen = m_unpinned.lens->unproject(pixel);
        return seen ? photo().camera.lens->project(*seen) : pixel;
    }

    /// A pin that pulled further than a third of its radius would fold the photo over itself.
    WarpPin reaching(WarpPin pin, double radius) const {
        if (const Lens& lens = *photo().camera.lens; lens.wrapsAround())
            pin.to.x = pin.from.x + std::remainder(pin.to.x - pin.from.x, lens.size().x);
        return {pin.from, pin.to, std::max(radius, 3 * glm::distance(pin.from, pin.to))};
    }

    std::optional<Spot> spotAt(QPointF position) const {
        const std::optional<SurfaceHit> hit = m_viewport.pick(position);
        if (!hit)
            return std::nullopt;
        const dvec3 seen = m_unpinned.pose.toCamera(hit->position);
        if (thetaOf(seen) > m_unpinned.lens->thetaLimit())
            return std::nullopt;
        const dvec2 pixel = m_unpinned.lens->project(seen);
        if (pixel != glm::clamp(pixel, dvec2(0), dvec2(m_unpinned.lens->size())))
            return std::nullopt;
        return Spot{pixel, hit->position};
    }

    Spot spotOf(const WarpPin& pin) const {
        if (const auto known = std::ranges::find(m_spots, pin.from, &Spot::pixel); known != m_spots.end())
            return *known;
        const std::optional<CameraRay> ray = rayThrough(m_unpinned, pin.from);
        return {pin.from, ray ? firstHit(m_editor.document().model->mesh, ray->origin, ray->direction) : std::nullopt};
    }

    void follow(bool isAnotherPhoto) override {
        const Camera unpinned{photo().camera.pose, pinnedLens(photo().camera.lens, {})};
        if (isAnotherPhoto || unpinned.pose != m_unpinned.pose ||
            unpinned.lens->description() != m_unpinned.lens->description()) {
            m_spots.clear();
            m_selected = pins().size();
        }
        m_unpinned = unpinned;
        std::vector<Spot> spots;
        for (const WarpPin& pin : pins())
            spots.push_back(spotOf(pin));
        m_spots = spots;
    }

    std::vector<Marker> markers() const {
        std::vector<Marker> all(m_spots.size());
        for (size_t i = 0; i < all.size(); ++i)
            if (const std::optional<dvec3>& point = m_spots[i].point)
                all[i] = {onScreen(*point), {}, i == m_selected ? colours::accent : Qt::white};
        return all;
    }

    void setReach(double reach) {
        m_reach = reach;
        if (std::vector<WarpPin> changed = pins(); m_selected < changed.size()) {
            changed[m_selected] = reaching(changed[m_selected], reach * longSide());
            setPins(tr("Change Pin's Reach"), changed);
        }
    }

    void setPins(const QString& label, const std::vector<WarpPin>& changed) {
        if (changed == pins())
            return follow(false);
        const SharedLens lens = pinnedLens(photo().camera.lens, changed);
        m_editor.adjust(label, [&](Document& next) { m_editor.activePhotoIn(next).camera.lens = lens; });
    }

    Camera m_unpinned;
    std::vector<Spot> m_spots; ///< One for each pin, since finding them on the mesh is slow.
    size_t m_selected = 0;
    std::optional<QPointF> m_grip;
    double m_reach = 0.2;
};

} // namespace

void addWarpPins(MainWindow& window) {
    auto owned = std::make_unique<PinTool>(window);
    PinTool* tool = owned.get();
    window.toolbox().addTask(std::move(owned), PinTool::tr("Warp Pins"), tool->form());
    window.commands().add({.name = "warpPhoto",
                           .text = PinTool::tr("Warp with Pins"),
                           .place = Place::PhotoEdit,
                           .icon = "pin",
                           .tip = PinTool::tr("Drags the photo locally, where it and the model disagree."),
                           .enabled = [&window] { return PhotoTask::canWorkOnActivePhoto(window.editor()); },
                           .run = [&window, tool] { window.toolbox().select(tool); }});
}

} // namespace spolvero
