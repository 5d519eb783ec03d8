#include "conversions.h"
#include "document/shape.h"
#include "lighting/lighting_editor.h"
#include "main_window.h"
#include "viewport/viewport.h"
#include "widgets/value_fields.h"

#include <QComboBox>
#include <QCoreApplication>

namespace spolvero {
namespace {

struct PreviewFields {
    Q_DECLARE_TR_FUNCTIONS(PreviewFields)

public:
    static std::optional<PreviewMaterial> previewIn(const LightingEditor& lighting) {
        const Lighting now = lighting.get();
        const auto found = now.previews.find(lighting.item());
        return found == now.previews.end() ? std::nullopt : std::optional(found->second);
    }

    static QString nameOf(const Document& document, SceneItem item) {
        if (item.isShape)
            return toQString(findShape(document.shapes, item.number)->name);
        const std::string& name = document.model->mesh.parts[item.number].name;
        return name.empty() ? tr("Part %1").arg(item.number + 1) : toQString(name);
    }

    static void addItemChooser(Form& form, LightingEditor& lighting) {
        const auto index = [&lighting] {
            const std::vector<SceneItem> items = lighting.items();
            return static_cast<int>(std::ranges::find(items, lighting.item()) - items.begin());
        };
        QComboBox* box =
            form.addChoice({"previewItem", tr("Part or shape")}, {},
                           {index, [&lighting](int chosen) { lighting.selectItem(lighting.items().at(chosen)); }});
        QObject::connect(&form, &Form::refreshing, box, [box, index, &lighting] {
            QStringList names;
            for (const SceneItem item : lighting.items())
                names << nameOf(lighting.window().editor().document(), item);
            setChoices(*box, names);
            box->setCurrentIndex(index());
        });
    }

    /// 0 is the item's own paint, and the kinds follow.
    static void choose(LightingEditor& lighting, int choice) {
        lighting.edit(tr("Choose Preview Material"), [&](Lighting& next) {
            if (choice == 0)
                next.previews.erase(lighting.item());
            else
                next.previews[lighting.item()].kind = static_cast<PreviewKind>(choice - 1);
        });
        const Viewport& viewport = lighting.window().viewport();
        if (choice != 0 && viewport.tool()->paints() && !viewport.viewStyle().effectsWhilePainting)
            lighting.window().commands().find("orbit")->trigger();
    }

    static void addMaterial(Form& form, LightingEditor& lighting) {
        const auto choice = [&lighting] {
            const std::optional<PreviewMaterial> preview = previewIn(lighting);
            return preview ? static_cast<int>(preview->kind) + 1 : 0;
        };
        form.addChoice({"previewKind", tr("Shown as"), tr("Only in the view. Exported textures stay as they are.")},
                       {tr("Its paint"), tr("Mirror"), tr("Paint and mirror"), tr("Glass"), tr("Soap film")},
                       {choice, [&lighting](int chosen) { choose(lighting, chosen); }});

        const Binding<Lighting> all = lighting.binding(tr("Change Preview Material"));
        const Binding<PreviewMaterial> preview{[&lighting] { return previewIn(lighting).value_or(PreviewMaterial()); },
                                               [&lighting, all](const PreviewMaterial& changed) {
                                                   Lighting next = all.get();
                                                   next.previews[lighting.item()] = changed;
                                                   all.set(next);
                                               }};
        const auto groupFor = [&](PreviewKind kind) {
            return addGroupWhile(form, [choice, kind] { return choice() == static_cast<int>(kind) + 1; });
        };
        groupFor(PreviewKind::Mixed)
            ->addSlider({"reflectedShare", tr("Reflection")}, {0, 100, "%"},
                        bindNumber(preview, &PreviewMaterial::reflectedShare, percent));
        groupFor(PreviewKind::Glass)
            ->addSlider(
                {"refractiveIndex", tr("Index of refraction"), tr("Water is 1.33, glass 1.5 and diamond 2.42.")},
                {0.5, 3, "", 2}, bindNumber(preview, &PreviewMaterial::refractiveIndex));
        addGroupWhile(form, [choice] { return choice() != 0; })
            ->addSwitch({"showsScene", tr("Reflects other parts and shapes")},
                        bindMember(preview, &PreviewMaterial::showsScene));
    }
};

} // namespace

void addPreviewFields(Form& form, LightingEditor& lighting) {
    form.addHeading(PreviewFields::tr("Preview material"));
    PreviewFields::addItemChooser(form, lighting);
    PreviewFields::addMaterial(form, lighting);
}

} // namespace spolvero
