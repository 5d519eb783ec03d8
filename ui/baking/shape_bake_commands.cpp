#include "baking/bake_fields.h"
#include "baking/features.h"
#include "conversions.h"
#include "dialogs/form_dialog.h"
#include "layers/active_layer.h"
#include "main_window.h"
#include "rays/shape_bakes.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"
#include "widgets/value_fields.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

/// Remembers the last settings for as long as the window is open.
class ShapeBakes : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ShapeBakes)

public:
    explicit ShapeBakes(MainWindow& window) : QObject(&window), m_window(window) {
        const auto add = [&](const char* name, const QString& text, const QString& tip, void (ShapeBakes::*run)()) {
            window.commands().add({.name = name,
                                   .text = text,
                                   .place = Place::ModelBake,
                                   .tip = tip,
                                   .enabled = [this] { return !editor().document().canvases().empty(); },
                                   .run = [this, run] { (this->*run)(); }});
        };
        add("bakeOcclusion", tr("Bake Ambient Occlusion…"), tr("As a layer in the occlusion channel, or as a mask."),
            &ShapeBakes::askForOcclusion);
        add("bakeCurvature", tr("Bake Curvature…"), tr("A mask for worn edges, or for dirt in cavities."),
            &ShapeBakes::askForCurvature);
        add("removeAmbientShading", tr("Remove Ambient Shading…"),
            tr("Brightens the places of a scan that the model itself shades."), &ShapeBakes::askForUnshading);
    }

private:
    enum OcclusionUse : uint8_t { AsLayer, MaskOfShade, MaskOfOpen };
    using LayerBake = Layer (*)(const Document&, const OcclusionOptions&, const Progress&);
    using MaskBake = std::function<CanvasImages(const Document&, const Progress&)>;

    Editor& editor() { return m_window.editor(); }

    static QString maskHint(const Layer& layer) {
        return (layer.mask.empty() ? tr("It becomes the mask of “%1”, and you can paint on it.")
                                   : tr("It takes the place of the mask that “%1” has."))
            .arg(toQString(layer.name));
    }

    void askForOcclusion() {
        FormDialog dialog(&m_window, tr("Bake Ambient Occlusion"), tr("Bake"));
        Form& form = dialog.form();
        form.addHint(tr("Finds how much of the sky each place on the model sees."));
        int use = AsLayer;
        if (const Layer* layer = unlockedLayer(editor())) {
            use = editor().editsMask() ? MaskOfShade : AsLayer;
            form.addChoice(
                {"occlusionUse", tr("Make")},
                {tr("An occlusion layer"), tr("A mask that shows in the shade"), tr("A mask that shows in the open")},
                bindVariable(use));
            addGroupWhile(form, [&] { return use != AsLayer; })->addHint(maskHint(*layer));
        }
        addOcclusionFields(form, m_occlusion);
        if (!dialog.ask())
            return;
        if (use == AsLayer)
            return bakeLayer(tr("Bake Ambient Occlusion"), occlusionLayer, m_occlusion);
        bakeMask(tr("Bake Ambient Occlusion"), tr("Baking ambient occlusion…"),
                 [options = m_occlusion, use](const Document& document, const Progress& progress) {
                     return occlusionMask(document, options, use == MaskOfOpen, progress);
                 });
    }

    void askForUnshading() {
        FormDialog dialog(&m_window, tr("Remove Ambient Shading"), tr("Bake"));
        dialog.form().addHint(tr("Photos show hollows darker than they are. This adds a layer on top that brightens "
                                 "them again. Its opacity sets the strength."));
        addOcclusionFields(dialog.form(), m_unshading);
        if (dialog.ask())
            bakeLayer(tr("Remove Ambient Shading"), unshadingLayer, m_unshading);
    }

    void askForCurvature() {
        const Layer* layer = unlockedLayer(editor());
        if (!layer)
            return m_window.notices().flash(tr("Curvature becomes a layer's mask. Choose an unlocked layer first."));
        FormDialog dialog(&m_window, tr("Bake Curvature"), tr("Bake"));
        Form& form = dialog.form();
        const Binding<CurvatureOptions> all = bindVariable(m_curvature);
        form.addHint(tr("Finds where the surface bends.") + " " + maskHint(*layer));
        form.addChoice({"curvaturePlaces", tr("Show the layer on")},
                       {tr("Convex edges"), tr("Cavities"), tr("Edges, and half where flat")},
                       bindIndex(all, &CurvatureOptions::places));
        form.addSlider({"curvatureRadius", tr("Width"), tr("How far an edge reaches. A share of the model's size.")},
                       {0.2, 10, "%", 1, true}, bindNumber(all, &CurvatureOptions::radius, percent));
        form.addSlider({"curvatureContrast", tr("Contrast"), tr("Raise it for a model with gentle curves.")},
                       {0.5, 20, {}, 1, true}, bindNumber(all, &CurvatureOptions::contrast));
        if (dialog.ask()) {
            bakeMask(tr("Bake Curvature"), tr("Baking curvature…"),
                     [options = m_curvature](const Document& document, const Progress& progress) {
                         return curvatureMask(document, options, progress);
                     });
        }
    }

    void bakeLayer(const QString& label, LayerBake bake, const OcclusionOptions& options) {
        m_window.jobs().start(
            tr("Baking ambient occlusion…"), JobKind::Blocking,
            [document = editor().document(), bake, options](const Progress& progress) {
                return bake(document, options, progress);
            },
            [this, label](Layer layer) {
                LayerId added = 0;
                editor().edit(label, [&](Document& next) { added = insertLayer(next, std::move(layer), 0); });
                editor().setActiveLayer(added);
            });
    }

    void bakeMask(const QString& label, const QString& title, const MaskBake& bake) {
        m_window.jobs().start(
            title, JobKind::Blocking,
            [document = editor().document(), bake](const Progress& progress) { return bake(document, progress); },
            [this, label, id = editor().activeLayer()->id](CanvasImages mask) {
                editor().edit(label, [&](Document& next) {
                    if (Layer* layer = next.layer(id))
                        setBakedMask(*layer, std::move(mask));
                });
            });
    }

    MainWindow& m_window;
    OcclusionOptions m_occlusion;
    OcclusionOptions m_unshading{.distance = 1}; // all of a model shades it from the sky
    CurvatureOptions m_curvature;
};

} // namespace

void addShapeBakes(MainWindow& window) {
    new ShapeBakes(window);
}

} // namespace spolvero
