#include "lighting/environment_outputs.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/form_dialog.h"
#include "dialogs/messages.h"
#include "gpu/headless_context.h"
#include "image/image_operations.h"
#include "io/environment_file.h"
#include "io/image_file.h"
#include "lighting/environment_bake.h"
#include "lighting/lighting_editor.h"
#include "main_window.h"
#include "render/surroundings.h"
#include "viewport/viewport.h"
#include "widgets/notice_board.h"
#include "widgets/value_fields.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenu>

namespace spolvero {
namespace {

constexpr int exportedFaceSide = 512;

size_t writeSurroundings(const Document& document, SceneItem item, const std::vector<Path>& files,
                         const Progress& progress) {
    const HeadlessContext context;
    const std::vector<Image> pictures = picturesAround(document, item, files.size() > 1, exportedFaceSide, progress);
    const SampleType type = lowerCaseExtension(files.front()) == ".exr" ? SampleType::Float : SampleType::Byte;
    PendingFiles pending;
    for (size_t i = 0; i < files.size(); ++i)
        pending.write(files[i], encodeImage(converted(pictures[i], type), files[i]));
    progress.report(1);
    pending.commit();
    return files.size();
}

class EnvironmentOutputs : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EnvironmentOutputs)

public:
    explicit EnvironmentOutputs(LightingEditor& lighting)
        : QObject(&lighting), m_lighting(lighting), m_window(lighting.window()) {
        Commands& commands = m_window.commands();
        commands.add({.name = "bakeEnvironment",
                      .text = tr("Bake Environment into a Layer…"),
                      .place = Place::SceneLighting,
                      .tip = tr("Paints the environment or the matcap on the model, for engines that draw it unlit."),
                      .enabled = [this] { return !m_window.editor().document().canvases().empty(); },
                      .run = [this] { bake(); }});
        QMenu* menu = commands.addSubmenu(Place::SceneLighting, tr("Export Surroundings"));
        for (const bool asFaces : {false, true}) {
            commands.add({.name = asFaces ? "exportCubeFaces" : "exportPanorama",
                          .text = asFaces ? tr("As Six Cube Faces…") : tr("As a Panorama…"),
                          .tip = tr("What lies around the part or shape that is chosen in the Lighting panel."),
                          .submenu = menu,
                          .enabled = [this] { return !m_lighting.get().showsMatcap(); },
                          .run = [this, asFaces] { exportSurroundings(asFaces); }});
        }
    }

private:
    void addDirectionFields(Form& form) {
        const Binding<EnvironmentBake> settings = bindVariable(m_bake);
        const auto choose = [this](int chosen) {
            m_bake.direction = static_cast<BakeDirection>(chosen);
            m_bake.blur = m_bake.direction == BakeDirection::AlongNormal ? 1 : 0;
        };
        form.addChoice({"bakeDirection", tr("Direction")},
                       {tr("Along the normal"), tr("Reflected from this view"), tr("Refracted from this view")},
                       {bindIndex(settings, &EnvironmentBake::direction).get, choose});
        form.addSlider({"bakeBlur", tr("Blur"), tr("Along the normal, 100% gives the light on a matt surface.")},
                       {0, 100, "%"}, bindNumber(settings, &EnvironmentBake::blur, percent));
        addGroupWhile(form, [this] { return m_bake.direction == BakeDirection::Refracted; })
            ->addSlider({"bakeIndex", tr("Index of refraction")}, {0.5, 3, "", 2},
                        bindNumber(settings, &EnvironmentBake::refractiveIndex));
    }

    bool askHowToBake() {
        FormDialog dialog(&m_window, tr("Bake Environment"), tr("Bake"));
        Form& form = dialog.form();
        if (m_lighting.get().showsMatcap())
            form.addHint(tr("The matcap is baked as it looks from the current view."));
        else
            addDirectionFields(form);
        form.addSwitch({"bakeMultiplies", tr("Shade the colours below"), tr("Sets the new layer to Multiply.")},
                       bindVariable(m_multiplies));
        return dialog.ask();
    }

    void bake() {
        if (!askHowToBake())
            return;
        m_window.jobs().start(
            tr("Baking the environment…"), JobKind::Blocking,
            [document = m_window.editor().document(), camera = m_window.viewport().navigator().view().camera,
             settings = m_bake](const Progress& progress) {
                const HeadlessContext context;
                return bakeEnvironment(document, camera, settings, progress);
            },
            [this](CanvasImages pixels) {
                m_window.editor().addLayer(tr("Bake Environment"),
                                           {.name = tr("Baked light").toStdString(),
                                            .pixels = std::move(pixels),
                                            .blend = m_multiplies ? BlendMode::Multiply : BlendMode::Normal});
                m_window.viewport().setShading(Shading::Flat);
                m_window.notices().flash(tr("The view is now flat, as an unlit engine would draw the model."));
            });
    }

    void exportSurroundings(bool asFaces) {
        const QString floats = nameFilter(tr("OpenEXR, with all of the light"), {".exr"});
        QString filter;
        // One name can stand for six files, so the question about replacing them is ours.
        const QString name = QFileDialog::getSaveFileName(
            &m_window, tr("Export Surroundings"), lastFolder("environment") + "/surroundings",
            floats + ";;" + nameFilter(tr("PNG"), {".png"}), &filter, QFileDialog::DontConfirmOverwrite);
        if (name.isEmpty())
            return;
        rememberFolder("environment", name);
        Path path = toPath(name);
        if (!std::ranges::contains(writableImageExtensions(), lowerCaseExtension(path)))
            path += filter == floats ? ".exr" : ".png";
        const std::vector<Path> files = asFaces ? faceFilesFor(path) : std::vector{path};
        QStringList existing;
        for (const Path& file : files) {
            if (QFileInfo::exists(toQString(file)))
                existing << toQString(file.filename());
        }
        if (!existing.isEmpty() &&
            !confirm(&m_window, tr("Replace what is already there?"), existing.join('\n'), tr("Replace")))
            return;
        m_window.jobs().start(
            tr("Exporting the surroundings…"), JobKind::Blocking,
            [document = m_window.editor().document(), item = m_lighting.item(), files](const Progress& progress) {
                return writeSurroundings(document, item, files, progress);
            },
            [this, folder = toQString(path.parent_path())](size_t count) {
                m_window.notices().flash(count > 1 ? tr("Exported six faces to %1").arg(folder)
                                                   : tr("Exported the panorama to %1").arg(folder));
            });
    }

    LightingEditor& m_lighting;
    MainWindow& m_window;
    EnvironmentBake m_bake;
    bool m_multiplies = true;
};

} // namespace

void addEnvironmentOutputs(LightingEditor& lighting) {
    new EnvironmentOutputs(lighting);
}

} // namespace spolvero
