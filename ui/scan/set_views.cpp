#include "scan/set_views.h"

#include "bake/photo_sources.h"
#include "gpu/headless_context.h"
#include "main_window.h"
#include "scan/latest_bake.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QCoreApplication>
#include <QPointer>

namespace spolvero {
namespace {

constexpr vec4 unseenAmongSources{0.12F, 0.12F, 0.12F, 1};
constexpr vec4 unseenInCoverage{1, 0.1F, 0.75F, 1};

class PhotoSetViews : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(PhotoSetViews)

public:
    PhotoSetViews(MainWindow& window, LatestBake& latest) : QObject(&window), m_window(window), m_latest(latest) {
        add(Mode::Sources, {.name = "showSources",
                            .text = tr("Colour by Source Photo"),
                            .icon = "sources",
                            .shortcuts = "Shift+S",
                            .tip = tr("Shows which photo gives the detail at each place.")});
        add(Mode::Coverage, {.name = "showCoverage",
                             .text = tr("Show Unseen Surface"),
                             .icon = "coverage",
                             .shortcuts = "Shift+V",
                             .tip = tr("Marks what none of the layer's photos sees.")});
        window.viewport().addOverlay(this);
        connect(&window.editor(), &Editor::opened, this, [this] { choose(Mode::Off); });
        connect(&window.viewport(), &Viewport::escaped, this, [this] { choose(Mode::Off); });
        // Queued, since following may itself ask the editor for a bake.
        connect(&window.editor(), &Editor::changed, this, &PhotoSetViews::follow, Qt::QueuedConnection);
    }

    void paintOverlay(QPainter& painter) override {
        if (m_mode == Mode::Off)
            return;
        const QString text = !m_isCurrent ? tr("Waiting for the bake…")
                             : m_mode == Mode::Sources
                                 ? tr("Each colour is one photo, as in the list. Escape leaves this view.")
                                 : tr("No photo sees what is pink. Escape leaves this view.");
        drawFootCaption(painter, m_window.viewport().size(), text);
    }

private:
    enum class Mode : uint8_t { Off, Sources, Coverage };

    void add(Mode mode, Command command) {
        command.place = Place::PhotoView;
        command.enabled = [this] { return m_window.editor().activePhoto() != nullptr; };
        command.checked = [this, mode] { return m_mode == mode; };
        command.run = [this, mode] { choose(m_mode == mode ? Mode::Off : mode); };
        m_window.commands().add(command);
    }

    void choose(Mode mode) {
        if (std::exchange(m_mode, mode) == mode)
            return;
        if (m_job)
            m_job->cancel();
        m_shown.reset();
        m_window.easel().setStandIn(std::nullopt);
        m_window.commands().refresh();
        m_window.viewport().updateOverlays();
        follow();
    }

    void follow() {
        if (m_mode == Mode::Off)
            return;
        if (!m_window.editor().activePhoto())
            return choose(Mode::Off);
        const SharedBakeRecord record = m_latest.requireForActiveLayer();
        m_window.viewport().updateOverlays();
        m_isCurrent = record && record == m_shown.lock() && !m_job;
        if (!record || record == m_shown.lock())
            return;
        m_shown = record;
        if (m_mode == Mode::Coverage)
            return show(seenPixelsOf(*record), unseenInCoverage);
        if (m_job)
            m_job->cancel();
        m_job = m_window.jobs().start(
            tr("Colouring by source photo…"), JobKind::Background,
            [record](const Progress& progress) {
                const HeadlessContext context;
                return bakeSourceColours(*record, progress);
            },
            [this](CanvasImages pixels) {
                m_job = nullptr;
                show(std::move(pixels), unseenAmongSources);
            });
    }

    void show(CanvasImages pixels, vec4 unseen) {
        m_isCurrent = true;
        m_window.easel().setStandIn(StandIn{std::move(pixels), unseen});
        m_window.viewport().updateOverlays();
    }

    MainWindow& m_window;
    LatestBake& m_latest;
    Mode m_mode = Mode::Off;
    std::weak_ptr<const BakeRecord> m_shown;
    bool m_isCurrent = false;
    QPointer<Job> m_job;
};

} // namespace

void addPhotoSetViews(MainWindow& window, LatestBake& latest) {
    new PhotoSetViews(window, latest);
}

} // namespace spolvero
