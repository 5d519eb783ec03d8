#include "photos/live_layers.h"

#include "bake/photo_bake.h"
#include "commands/back_faces.h"
#include "conversions.h"
#include "gpu/headless_context.h"
#include "io/image_file.h"
#include "main_window.h"
#include "photos/photo_cache.h"
#include "scan/latest_bake.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QPointer>
#include <QTimer>

namespace spolvero {
namespace {

/// Keeps no list of what to do: whatever state undo or redo brings, its layers say whether they need baking.
class Baker : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Baker)

public:
    Baker(MainWindow& window, LatestBake& latest)
        : QObject(&window), m_window(window), m_editor(window.editor()), m_latest(latest) {
        // A slider that is still moving would only cancel the bake again.
        m_pause.setSingleShot(true);
        m_pause.setInterval(150);
        connect(&m_pause, &QTimer::timeout, this, &Baker::bakeNext);
        connect(&m_editor, &Editor::documentChanged, this, [this] {
            if (m_job && !isWanted(m_running)) {
                m_outdated = true;
                m_job->cancel();
            }
            std::erase_if(m_halted, [this](const Halt& halt) {
                if (!isWanted(halt.bake) && halt.notice)
                    halt.notice->close();
                return !isWanted(halt.bake);
            });
            m_pause.start();
        });
        window.commands().add({.name = "bakeAgain",
                               .text = tr("Bake Again"),
                               .place = Place::LayerContent,
                               .tip = tr("Reads linked photos again, as after changing them in another program."),
                               .enabled = [this] { return m_editor.activeLayer() && m_editor.activeLayer()->photos; },
                               .run = [this] { bakeAgain(m_editor.activeLayer()->id); }});
    }

private:
    struct Bake {
        Document document;
        LayerId layer = 0;
    };
    /// A bake that failed or was cancelled, and is not tried again until the user asks or changes something.
    struct Halt {
        Bake bake;
        QPointer<QWidget> notice;
    };

    bool isWanted(const Bake& bake) const {
        const Document& now = m_editor.document();
        return bakesAlike(now, bake.document, bake.layer) && now.layer(bake.layer)->needsBake;
    }

    void bakeNext() {
        for (const Layer& layer : m_editor.document().layers) {
            const bool halted =
                std::ranges::any_of(m_halted, [&](const Halt& halt) { return halt.bake.layer == layer.id; });
            if (!m_job && layer.needsBake && layer.photos && !halted)
                return start(layer, *layer.photos);
        }
    }

    void start(const Layer& layer, const PhotoSet& photos) {
        m_running = {m_editor.document(), layer.id};
        m_job = m_window.jobs().start(
            tr("Baking %1…").arg(toQString(layer.name)), JobKind::Background,
            [document = m_running.document, photos, earlier = m_latest.recordOf(layer.id)](const Progress& progress) {
                const HeadlessContext context;
                return bakePhotos(document, photos, readPhoto, progress, earlier);
            },
            [this](const PhotoBake& bake) { accept(bake); });
        m_job->keepFailureQuiet();
        m_outdated = false;
        connect(m_job, &Job::ended, this, [this] {
            const Job* job = std::exchange(m_job, nullptr);
            if (!m_outdated)
                halt(job->failure());
            m_running = {};
            m_pause.start();
        });
    }

    void accept(const PhotoBake& bake) {
        m_latest.set(m_running.layer, bake.record);
        m_editor.catchUp([&](Document& document) { bake.applyTo(document, m_running.layer); });
        if (m_lastNotice)
            m_lastNotice->close();
        m_lastNotice = bake.metOnlyBackFaces
                           ? offerBackFaceRemedies(m_window, tr("Nothing landed: the projection met only back faces."))
                           : m_window.notices().post(bake.notices);
    }

    void halt(const QString& failure) {
        const LayerId layer = m_running.layer;
        const QString name = toQString(m_running.document.layer(layer)->name);
        const QString text = failure.isEmpty() ? tr("Baking “%1” was cancelled, so the layer is out of date.").arg(name)
                                               : tr("“%1” could not be baked. %2").arg(name, failure);
        m_halted.push_back(
            {m_running, m_window.notices().post(text, {{tr("Bake Again"), [this, layer] { bakeAgain(layer); }}})});
    }

    void bakeAgain(LayerId layer) {
        m_halted.clear();
        m_latest.forget();
        m_window.photoCache().reload();
        if (m_editor.document().layer(layer))
            m_editor.catchUp([layer](Document& document) { document.layer(layer)->needsBake = true; });
    }

    MainWindow& m_window;
    Editor& m_editor;
    LatestBake& m_latest;
    QTimer m_pause;
    Job* m_job = nullptr;
    Bake m_running;
    bool m_outdated = false; // the running bake is done, or a change has made it useless
    std::vector<Halt> m_halted;
    QPointer<QWidget> m_lastNotice;
};

/// Shows the active photo straight on the model while its layer waits for a bake, and to the diagnostic views.
void previewActivePhoto(MainWindow& window, const LatestBake& latest) {
    const Layer* layer = window.editor().activePhotoLayer();
    const Photo* photo = window.editor().activePhoto();
    Viewport& viewport = window.viewport();
    // Asked for even when it is not needed yet, so that the first change to its settings shows at once.
    const SharedImage image =
        photo && photo->camera.lens->isUsable() ? window.photoCache().preview(photo->file).image : nullptr;
    const bool diagnostic = viewport.showsDiagnostics();
    if (!image || !layer->photos ||
        !(diagnostic || (layer->needsBake && window.editor().document().shows(*layer) && photo->enabled &&
                         !latest.onlyBlendDiffers(*layer))))
        return viewport.easel().setPhotoPreview(PreviewSource::Layer, std::nullopt);
    Photo balanced = *photo;
    balanced.whiteBalance *= layer->photos->blend.whiteBalance;
    // One photo stands in for its layer. One of many can only lie on top of their last bake.
    const bool alone = std::ranges::count(layer->photos->photos, true, &Photo::enabled) == 1;
    viewport.easel().setPhotoPreview(PreviewSource::Layer,
                                     PhotoPreview{balanced, image, layer->photos->settings, layer->opacity, layer->id},
                                     alone && !diagnostic ? layer->id : 0);
}

} // namespace

void addLivePhotoLayers(MainWindow& window, LatestBake& latest) {
    auto* baker = new Baker(window, latest);
    const auto preview = [&window, &latest] { previewActivePhoto(window, latest); };
    QObject::connect(&window.editor(), &Editor::changed, baker, preview);
    QObject::connect(&window.photoCache(), &PhotoCache::loaded, baker, preview);
    QObject::connect(&window.viewport(), &Viewport::viewStyleChanged, baker, preview);
}

} // namespace spolvero
