#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "io/environment_file.h"
#include "io/image_file.h"
#include "lighting/lighting_editor.h"
#include "main_window.h"
#include "widgets/value_fields.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>
#include <QPushButton>

namespace spolvero {
namespace {

struct EnvironmentFields {
    Q_DECLARE_TR_FUNCTIONS(EnvironmentFields)

public:
    static QStringList studioNames() { return {tr("Neutral studio"), tr("Softboxes"), tr("Daylight"), tr("Sunset")}; }

    static void load(LightingEditor& lighting, const QString& title, EnvironmentLayout layout) {
        const QStringList names = QFileDialog::getOpenFileNames(&lighting.window(), title, lastFolder("environment"),
                                                                nameFilter(tr("Images"), readableImageExtensions()),
                                                                nullptr, QFileDialog::HideNameFilterDetails);
        if (names.isEmpty())
            return;
        rememberFolder("environment", names.front());
        std::vector<Path> files;
        for (const QString& name : names)
            files.push_back(toPath(name));
        lighting.window().jobs().start(
            tr("Opening the environment…"), JobKind::Blocking,
            [files, layout](const Progress&) { return readEnvironment(files, layout); },
            [&lighting](const Environment& loaded) {
                lighting.edit(tr("Load Environment"), [&](Lighting& next) {
                    next.useEnvironment(loaded);
                    if (next.background == BackgroundKind::Hidden && !loaded.isMatcap)
                        next.background = BackgroundKind::Blurred;
                });
            });
    }

    static QMenu* addLoadCommands(LightingEditor& lighting) {
        Commands& commands = lighting.window().commands();
        QMenu* menu = commands.addSubmenu(Place::SceneLighting, tr("Load Environment"));
        const auto add = [&](const QString& name, const QString& text, EnvironmentLayout layout) {
            commands.add({.name = name, .text = text, .submenu = menu, .run = [&lighting, text, layout] {
                              load(lighting, QString(text).remove("…"), layout);
                          }});
        };
        add("loadPanorama", tr("Panorama, or Six Cube Faces…"), EnvironmentLayout::AllAround);
        add("loadMirrorBall", tr("Photo of a Mirror Ball…"), EnvironmentLayout::MirrorBall);
        add("loadMatcap", tr("Matcap…"), EnvironmentLayout::Matcap);
        return menu;
    }

    static void addChooser(Form& form, LightingEditor& lighting) {
        // The picture in use, if any, comes after the studios.
        const auto index = [&lighting] {
            const Environment now = lighting.get().environment;
            return now.picture ? static_cast<int>(studioNames().size()) : static_cast<int>(now.studio);
        };
        const auto choose = [&lighting](int chosen) {
            if (chosen < studioNames().size())
                lighting.edit(tr("Choose Studio"),
                              [&](Lighting& next) { next.useEnvironment({static_cast<StudioKind>(chosen)}); });
        };
        QComboBox* box = form.addChoice({"environment", tr("Environment")}, studioNames(), {index, choose});
        QObject::connect(&form, &Form::refreshing, box, [box, index, &lighting] {
            const Environment now = lighting.get().environment;
            setChoices(*box, studioNames() + (now.picture ? QStringList(toQString(now.name)) : QStringList()));
            box->setCurrentIndex(index());
        });
        QMenu* menu = addLoadCommands(lighting);
        addButton(
            form,
            {"loadEnvironment", tr("Load an Image…"), tr("A panorama, six cube faces, a mirror ball or a matcap.")},
            [menu] { menu->popup(QCursor::pos()); });
    }

    static void addPlacing(Form& form, const Binding<Lighting>& all) {
        form.addSlider(
            {"environmentStrength", tr("Strength"), tr("Of the environment alone. Lower it for deeper shadows.")},
            {0, 400, "%"}, bindNumber(all, &Lighting::environmentStrength, percent));
        form.addSlider({"environmentRotation", tr("Rotation")}, {-180, 180, "°"},
                       bindNumber(all, &Lighting::rotation, degree));
        form.addSwitch({"followsView", tr("Turns with the view"), tr("Keeps the side that you look at lit.")},
                       bindMember(all, &Lighting::followsView));
        form.addChoice({"background", tr("Background")}, {tr("Hidden"), tr("Blurred"), tr("Shown")},
                       bindIndex(all, &Lighting::background));
        addGroupWhile(form, [all] { return all.get().background == BackgroundKind::Blurred; })
            ->addSlider({"backgroundBlur", tr("Blur")}, {0, 100, "%"},
                        bindNumber(all, &Lighting::backgroundBlur, percent));
    }
};

} // namespace

void addEnvironmentFields(Form& form, LightingEditor& lighting) {
    const Binding<Lighting> all = lighting.binding(EnvironmentFields::tr("Change Lighting"));
    EnvironmentFields::addChooser(form, lighting);
    form.addSlider(
        {"viewExposure", EnvironmentFields::tr("Exposure"), EnvironmentFields::tr("Of the whole view, in stops.")},
        {-6, 6, "", 1}, bindNumber(all, &Lighting::exposure));
    EnvironmentFields::addPlacing(*addGroupWhile(form, [all] { return !all.get().showsMatcap(); }), all);
}

} // namespace spolvero
