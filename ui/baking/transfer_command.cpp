#include "bake/photo_bake.h"
#include "baking/bake_fields.h"
#include "baking/features.h"
#include "composite/base_image.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/form_dialog.h"
#include "document/layer_edits.h"
#include "document/unwrapping.h"
#include "gpu/headless_context.h"
#include "io/document_file.h"
#include "io/image_file.h"
#include "io/model_file.h"
#include "io/project_file.h"
#include "main_window.h"
#include "rays/transfer.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"
#include "widgets/value_fields.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPointer>
#include <QPushButton>

namespace spolvero {
namespace {

struct Settings {
    TransferOptions options;
    bool measuresDistance = true;
    float distance = 0.01F;
};

struct Baked {
    Document target;
    Transfer transfer;
};

/// A bake that another try takes the place of, for as long as it is the last step of the history.
struct Earlier {
    Document target;
    uint64_t revision = 0;
};

Baked bake(Document source, const Document& target, const TransferOptions& options, const Progress& progress) {
    std::optional<HeadlessContext> context;
    if (!source.layers.empty() || usesHeight(source)) {
        context.emplace();
        bakeOutdatedLayers(source, readPhoto, progress.step(0, 0.05));
    }
    Baked baked;
    baked.target = withNewUvs(target, partsWithoutUvs(target), {}, progress.step(0.05, 0.1));
    baked.transfer = transfer(source, baked.target, options, progress.step(0.1, 0.95));
    prepareBaseImages(baked.target, progress.step(0.95, 1));
    return baked;
}

class TransferCommand : public QObject {
    Q_DECLARE_TR_FUNCTIONS(TransferCommand)

public:
    explicit TransferCommand(MainWindow& window) : QObject(&window), m_window(window) {
        window.commands().add({.name = "transfer",
                               .text = tr("Bake from Another Model…"),
                               .place = Place::ModelBake,
                               .tip = tr("Takes the colour and the detail of a dense scan or sculpt."),
                               .run = [this] { chooseSource(); }});
    }

private:
    Editor& editor() { return m_window.editor(); }

    void chooseSource() {
        std::vector<std::string> extensions = readableModelExtensions();
        extensions.emplace_back(projectExtension);
        const std::optional<Path> path = chooseFile(&m_window, tr("Bake from Another Model"), "model",
                                                    {nameFilter(tr("Models and projects"), extensions)});
        if (!path)
            return;
        m_window.jobs().start(
            tr("Opening %1…").arg(toQString(path->filename())), JobKind::Blocking,
            [path = *path](const Progress& progress) {
                std::pair<Document, Notices> read;
                read.first = readModelOrProject(path, read.second, progress);
                return read;
            },
            [this](const std::pair<Document, Notices>& read) {
                m_window.notices().post(read.second);
                m_settings.options.maps = usualMapsOf(read.first);
                m_settings.measuresDistance = true;
                offer(read.first, std::nullopt);
            });
    }

    /// Once the job or the click that led here is over.
    void offer(const Document& source, const std::optional<Earlier>& earlier) {
        QMetaObject::invokeMethod(
            this,
            [this, source, earlier] {
                if (!ask(source))
                    return;
                const bool replaces = earlier && earlier->revision == editor().history().revision();
                start(source, replaces ? earlier->target : editor().document(), replaces);
            },
            Qt::QueuedConnection);
    }

    bool ask(const Document& source) {
        FormDialog dialog(&m_window, tr("Bake from Another Model"), tr("Bake"));
        Form& form = dialog.form();
        std::set<TransferMap>& maps = m_settings.options.maps;
        const std::set<TransferMap> offered = mapsOfferedBy(source);
        std::erase_if(maps, [&](TransferMap map) { return !offered.contains(map); });
        form.addHint(tr("What you take from %1 becomes layers. Both models must lie in the same place.")
                         .arg(toQString(source.model->name)));
        const std::array names{tr("Colour"),  tr("Vertex colours"), tr("Roughness, metallic, opacity and emissive"),
                               tr("Normals"), tr("Height"),         tr("Ambient occlusion")};
        for (const TransferMap map : offered) {
            const auto index = static_cast<size_t>(map);
            form.addSwitch({QString("transfer-") + transferMapKeys[index], names[index]},
                           {[&maps, map] { return maps.contains(map); },
                            [&maps, map](bool on) { on ? void(maps.insert(map)) : void(maps.erase(map)); }});
        }
        addOcclusionFields(*addGroupWhile(form, [&] { return maps.contains(TransferMap::Occlusion); }),
                           m_settings.options.occlusion);
        addGroupWhile(form, [&] {
            return maps.contains(TransferMap::Normal) && maps.contains(TransferMap::Height);
        })->addHint(tr("The height layer starts hidden, because the normals show the same bumps already."));

        form.addHeading(tr("Rays"));
        form.addSwitch({"transferMeasures", tr("Search as far as the models lie apart")},
                       bindVariable(m_settings.measuresDistance));
        addGroupWhile(form, [this] { return !m_settings.measuresDistance; })
            ->addSlider({"transferDistance", tr("Ray distance"),
                         tr("How far to search on each side of the surface. A share of the model's size.")},
                        {0.01, 50, "%", 2, true}, bindNumber(bindVariable(m_settings), &Settings::distance, percent));
        form.addSwitch({"transferStraight", tr("Keep rays straight at hard edges"),
                        tr("Details beside a hard edge do not lean, but the edge itself may be missed.")},
                       bindVariable(m_settings.options.straightRays));
        connect(&form, &Form::refreshing, &dialog, [&] { dialog.verbButton().setEnabled(!maps.empty()); });
        return dialog.ask();
    }

    void start(const Document& source, const Document& target, bool replacesLastStep) {
        TransferOptions options = m_settings.options;
        if (!m_settings.measuresDistance)
            options.distance = m_settings.distance;
        m_window.jobs().start(
            tr("Baking from %1…").arg(toQString(source.model->name)), JobKind::Blocking,
            [source, target, options](const Progress& progress) { return bake(source, target, options, progress); },
            [this, source, target, replacesLastStep](const Baked& baked) {
                // Only now, so that a try that fails or is cancelled leaves the earlier bake in place.
                if (replacesLastStep)
                    editor().undo();
                editor().edit(tr("Bake from Another Model"), [&](Document& next) {
                    if (next.model != baked.target.model)
                        next = baked.target;
                    baked.transfer.addTo(next);
                });
                // Not the hidden layer of misses, where the next stroke would vanish.
                const std::vector<Layer>& layers = editor().document().layers;
                const size_t added = baked.transfer.layers.size() + !baked.transfer.misses.pixels.empty();
                editor().setActiveLayer(layers[layers.size() - added].id);
                m_settings.distance = baked.transfer.distance;
                report(source, {target, editor().history().revision()}, baked.transfer);
            });
    }

    void report(const Document& source, const Earlier& step, const Transfer& baked) {
        m_window.notices().post(baked.notices);
        const QString distance = QLocale().toString(100 * baked.distance, 'f', 2);
        const Remedy again{tr("Bake Again…"), [this, source, step] { offer(source, step); }};
        delete m_report;
        if (baked.misses.pixels.empty()) {
            m_report = m_window.notices().post(
                tr("Every ray met %1, at a distance of %2 %.").arg(toQString(source.model->name), distance), {again});
            return;
        }
        const LayerId misses = editor().document().layers.back().id;
        m_report = m_window.notices().post(
            tr("%1 % of the rays met nothing, at a distance of %2 %.")
                .arg(QLocale().toString(std::ceil(1000 * baked.missedShare) / 10, 'f', 1), distance),
            {{tr("Show Where"), [this, source, misses, step] { showMisses(source, misses, step); }}, again});
        closeReportWith(misses);
    }

    void showMisses(const Document& source, LayerId misses, Earlier step) {
        const auto show = [&](Document& next) {
            if (Layer* layer = next.layer(misses))
                layer->visible = true;
        };
        // As a part of the bake's own step, so that one undo takes both back.
        const bool isLatest = step.revision == editor().history().revision();
        isLatest ? editor().catchUp(show) : editor().edit(tr("Show Misses"), show);
        if (isLatest)
            step.revision = editor().history().revision();
        m_report = m_window.notices().post(
            tr("The top layer is red where nothing was found, and amber where the nearest point was taken."),
            {{tr("Remove It"), [this, misses] { removeLayer(misses); }},
             {tr("Bake Again…"), [this, source, step] { offer(source, step); }}});
        closeReportWith(misses);
    }

    /// Once a layer is gone, its id goes to the next new one, which the report's buttons must not touch.
    void closeReportWith(LayerId layer) {
        connect(&editor(), &Editor::documentChanged, m_report.data(), [this, layer, card = m_report.data()] {
            if (!editor().document().layer(layer))
                card->close();
        });
    }

    void removeLayer(LayerId id) {
        editor().edit(tr("Delete Layer"), [&](Document& next) {
            if (next.layer(id) && !involvesLock(next, id))
                removeLayers(next, {id});
        });
    }

    MainWindow& m_window;
    Settings m_settings;
    QPointer<QWidget> m_report;
};

} // namespace

void addTransfer(MainWindow& window) {
    new TransferCommand(window);
}

} // namespace spolvero
