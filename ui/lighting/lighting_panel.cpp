#include "lighting/lighting_panel.h"

#include "lighting/environment_outputs.h"
#include "lighting/lighting_editor.h"
#include "main_window.h"
#include "viewport/viewport.h"
#include "widgets/value_fields.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

class LightingPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(LightingPanel)

public:
    explicit LightingPanel(MainWindow& window) {
        LightingEditor& lighting = *new LightingEditor(window);
        addEnvironmentFields(*this, lighting);
        // A matcap stands for all lighting.
        Form& effects = *addGroupWhile(*this, [&lighting] { return !lighting.get().showsMatcap(); });
        addLightFields(effects, lighting);
        addPreviewFields(effects, lighting);
        addEffectsSwitch(effects, window);
        addEnvironmentOutputs(lighting);
        addButtons({window.commands().find("bakeEnvironment")});
        connect(this, &Form::finished, &window.editor(), &Editor::finishAdjusting);
        connect(&window.editor(), &Editor::changed, this, &Form::refresh);
        connect(&window.viewport(), &Viewport::viewStyleChanged, this, &Form::refresh);
        refresh();
    }

private:
    static void addEffectsSwitch(Form& form, MainWindow& window) {
        Viewport& viewport = window.viewport();
        const Binding<bool> whilePainting =
            bindMember(Binding<ViewStyle>{[&viewport] { return viewport.viewStyle(); },
                                          [&viewport](const ViewStyle& style) { viewport.setViewStyle(style); }},
                       &ViewStyle::effectsWhilePainting);
        const QString tip =
            tr("They are otherwise off while a painting tool is chosen, so that the paint shows as it is.");
        form.addHeading(tr("While painting"));
        form.addSwitch({"keepsEffects", tr("Keep shadows and previews"), tip}, whilePainting);
        window.commands().add({.name = "effectsWhilePainting",
                               .text = tr("Shadows and Previews While Painting"),
                               .place = Place::SceneLighting,
                               .tip = tip,
                               .checked = whilePainting.get,
                               .run = [whilePainting] { whilePainting.set(!whilePainting.get()); }});
        connect(&viewport, &Viewport::viewStyleChanged, &window.commands(), &Commands::refresh);
    }
};

} // namespace

void addLightingPanel(MainWindow& window) {
    window.addPanel("lightingPanel", LightingPanel::tr("Lighting"), new LightingPanel(window), DockPlace::RightTop);
}

} // namespace spolvero
