#include "scan/blend_fields.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "image/colour.h"
#include "io/photo_masks.h"
#include "main_window.h"
#include "photos/photo_lock.h"
#include "tools/toolbox.h"
#include "viewport/viewport.h"
#include "widgets/form.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace spolvero {
namespace {

class GreyCardTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(GreyCardTool)

public:
    explicit GreyCardTool(MainWindow& window) : m_window(window) {}

    QString hint() const override {
        return tr("Click something that should be neutral grey or white   ·   Escape: give up");
    }

    void release(const Pointer& pointer) override {
        Editor& editor = m_window.editor();
        if (!editor.activePhotoLayer() || editor.activePhotoLayer()->needsBake)
            return m_window.notices().flash(tr("Wait until the photos are baked."));
        if (!checkPhotoIsUnlocked(m_window))
            return;
        if (m_window.easel().showsStandIn())
            return m_window.notices().flash(tr("Switch off the view in false colours first."));
        const vec3 light = lightAround(pointer.position);
        if (!(std::min({light.r, light.g, light.b}) > 0.005F))
            return m_window.notices().flash(tr("Click a lighter place on the model."));
        const float luminance = glm::dot(light, vec3(0.2126F, 0.7152F, 0.0722F));
        editor.edit(tr("Grey Card"),
                    [&](Document& next) { editor.activePhotoSetIn(next).blend.whiteBalance *= luminance / light; });
        cancel();
    }

    bool cancel() override {
        m_window.toolbox().finishTask();
        return true;
    }

private:
    /// Averaged, since one texel holds the photo's noise.
    vec3 lightAround(QPointF position) const {
        vec4 sum(0);
        for (int i = 0; i < 25; ++i) {
            if (const std::optional<SurfaceHit> hit = m_window.viewport().pick(position + QPoint(i % 5 - 2, i / 5 - 2)))
                sum += vec4(linearFromSrgb(hit->colour), 1);
        }
        return vec3(sum) / sum.w;
    }

    MainWindow& m_window;
};

struct BlendFields {
    Q_DECLARE_TR_FUNCTIONS(BlendFields)

public:
    static Binding<BlendSettings> bindBlend(Editor& editor) {
        return {[&editor] {
                    const Layer* layer = editor.activePhotoLayer();
                    return layer && layer->photos ? layer->photos->blend : BlendSettings();
                },
                [&editor](const BlendSettings& blend) {
                    editor.edit(tr("Change Blending"),
                                [&](Document& next) { editor.activePhotoSetIn(next).blend = blend; });
                }};
    }

    static void loadMasks(MainWindow& window) {
        const QString folder =
            QFileDialog::getExistingDirectory(&window, tr("Folder of Mask Images"), lastFolder("masks"));
        const Layer* layer = window.editor().activePhotoLayer();
        if (folder.isEmpty() || !layer || !layer->photos)
            return;
        rememberFolder("masks", folder);
        using Masked = std::pair<std::vector<Photo>, Notices>;
        window.jobs().start(
            tr("Finding the masks…"), JobKind::Blocking,
            [photos = layer->photos->photos, path = toPath(folder)](const Progress&) {
                Masked masked{photos, {}};
                attachMasks(masked.first, path, masked.second);
                return masked;
            },
            [&window](const Masked& masked) {
                Editor& editor = window.editor();
                editor.edit(tr("Load Masks"),
                            [&](Document& next) { editor.activePhotoSetIn(next).photos = masked.first; });
                window.notices().post(masked.second);
            });
    }

    static void add(MainWindow& window, Form& form) {
        Editor& editor = window.editor();
        const Binding<BlendSettings> blend = bindBlend(editor);
        const auto reference = bindMember(blend, &BlendSettings::referencePhoto);
        const auto balance = bindMember(blend, &BlendSettings::whiteBalance);
        const auto mayChange = [&editor] { return hasUnlockedPhoto(editor); };

        auto greyCard = std::make_unique<GreyCardTool>(window);
        Commands& commands = window.commands();
        QAction* pick =
            commands.add({.name = "greyCard",
                          .text = tr("Pick a Grey Card"),
                          .place = Place::PhotoEdit,
                          .tip = tr("Sets the whole layer's white balance from a place that should be neutral."),
                          .enabled = mayChange,
                          .run = [&window, tool = greyCard.get()] { window.toolbox().select(tool); }});
        window.toolbox().addTask(std::move(greyCard), tr("Grey Card"));
        commands.add({.name = "forgetGreyCard",
                      .text = tr("Forget the Grey Card"),
                      .place = Place::PhotoEdit,
                      .enabled = [balance, mayChange] { return mayChange() && balance.get() != vec3(1); },
                      .run = [balance] { balance.set(vec3(1)); }});
        QAction* masks =
            commands.add({.name = "loadMasks",
                          .text = tr("Load Mask Images…"),
                          .place = Place::PhotoEdit,
                          .tip = tr("Takes a mask for each photo of the layer from a folder. Black leaves out."),
                          .enabled = mayChange,
                          .run = [&window] { loadMasks(window); }});

        form.addSwitch({"matchExposure", tr("Match exposure and colour"),
                        tr("Evens out brightness and white balance between the photos.")},
                       bindMember(blend, &BlendSettings::matchExposure));
        form.addSwitch(
            {"referencePhoto", tr("Match to the selected photo"), tr("Otherwise the photos meet at their mean.")},
            {[&editor, reference] { return reference.get() == editor.activePhotoRef().index; },
             [&editor, reference](bool on) {
                 reference.set(on ? std::optional<uint32_t>(editor.activePhotoRef().index) : std::nullopt);
             }});
        form.addSwitch({"rejectOutliers", tr("Leave out passers-by"),
                        tr("Rejects what only a minority of the photos show, such as people, foliage and glare.")},
                       bindMember(blend, &BlendSettings::rejectOutliers));
        form.addSwitch(
            {"fillUnseen", tr("Fill unseen surface"), tr("Colours what no photo sees from its surroundings.")},
            bindMember(blend, &BlendSettings::fillUnseen));
        form.addButtons({pick});
        form.addButtons({masks});
    }
};

} // namespace

void addBlendFields(MainWindow& window, Form& form) {
    BlendFields::add(window, form);
}

} // namespace spolvero
