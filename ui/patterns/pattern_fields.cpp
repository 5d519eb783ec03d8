#include "patterns/pattern_fields.h"

#include "dialogs/file_choosers.h"
#include "io/image_file.h"
#include "main_window.h"
#include "patterns/function_editor.h"
#include "patterns/pattern_shader.h"
#include "tools/toolbox.h"
#include "viewport/gizmo_task.h"
#include "widgets/value_fields.h"

#include <QPushButton>

namespace spolvero {
namespace {

constexpr const char* firstFunction = R"(// Growth rings.
vec4 pattern(vec2 uv, vec3 p) {
  float r = length(p.xy);
  r += gradientNoise(3.0*p) / 9.0;
  float ring = fract(12.0 * r);
  return vec4(vec3(ring), 1.0);
}
)";

class PatternFields {
    Q_DECLARE_TR_FUNCTIONS(PatternFields)

public:
    static void addSource(Form& form, MainWindow& window, const QString& prefix, const Binding<Pattern>& pattern,
                          bool offersNone) {
        const auto askForImage = [&window, pattern] {
            chooseImage(window, true, [pattern](const SharedImage& image) {
                Pattern changed = pattern.get();
                changed.source = PatternSource::Image;
                changed.image = image;
                pattern.set(changed);
            });
        };
        QStringList names{tr("Image…"),        tr("Checker"),         tr("Stripes"),
                          tr("Bricks"),        tr("Linear gradient"), tr("Radial gradient"),
                          tr("Fractal noise"), tr("Cellular noise"),  tr("GLSL function")};
        const int first = offersNone ? 1 : 0;
        if (offersNone)
            names.prepend(tr("None"));
        form.addChoice({prefix + "Source", tr("Pattern")}, names,
                       {[=] { return pattern.get().isBlank() ? 0 : static_cast<int>(pattern.get().source) + first; },
                        [=](int index) {
                            if (index == first)
                                return askForImage();
                            Pattern changed = pattern.get();
                            changed.image = nullptr;
                            changed.source = static_cast<PatternSource>(std::max(index - first, 0));
                            if (changed.source == PatternSource::Function && changed.function.empty())
                                changed.function = firstFunction;
                            pattern.set(changed);
                        }});
    }

    static void addSettings(Form& form, MainWindow& window, const QString& prefix, const Binding<Pattern>& pattern) {
        const auto when = [&](const std::vector<PatternSource>& sources) -> Form& {
            return *addGroupWhile(form, [=] { return std::ranges::contains(sources, pattern.get().source); });
        };
        const auto addShare = [&](Form& to, const Field& field, float Pattern::* share, double least = 0) {
            to.addSlider({prefix + field.name, field.label, field.tip}, {least, 100, "%"},
                         bindNumber(pattern, share, percent));
        };
        using enum PatternSource;
        addShare(when({Stripes}), {"Width", tr("Width")}, &Pattern::width);
        addShare(when({Bricks}), {"Joint", tr("Joints")}, &Pattern::joint);
        addShare(when({Checker, Stripes, Bricks}), {"Softness", tr("Soft edges"), tr("In height, a bevel.")},
                 &Pattern::softness);
        Form& fractal = when({FractalNoise});
        fractal.addSlider({prefix + "Octaves", tr("Octaves")}, {1, mostOctaves},
                          bindNumber(pattern, &Pattern::octaves));
        addShare(fractal, {"Roughness", tr("Fine detail")}, &Pattern::roughness);
        when({FractalNoise, CellularNoise})
            .addSlider({prefix + "Seed", tr("Seed")}, {0, 999}, bindNumber(pattern, &Pattern::seed));
        Form& shades = *addGroupWhile(form, [=] { return pattern.get().hasShades() && !pattern.get().isBlank(); });
        addShare(shades, {"Balance", tr("Balance")}, &Pattern::balance, -100);
        addShare(shades, {"Contrast", tr("Contrast")}, &Pattern::contrast);
        addFunctionEditor(when({Function}), window,
                          {prefix + "Function", tr("GLSL function"),
                           tr("Define vec4 pattern(vec2 uv, vec3 point). uv runs from 0 to 1 in each repeat, and point "
                              "from -1 to 1 in the gizmo's box. Return a grey or a colour, and alpha.")},
                          errorsInPatternFunction, bindMember(pattern, &Pattern::function),
                          [&editor = window.editor()] { return editor.activeLayer() ? editor.activeLayer()->id : 0; });
    }

    static void addKind(Form& form, MainWindow& window, const QString& prefix, const Binding<PatternMapping>& mapping) {
        const auto choose = [&window, mapping](int index) {
            PatternMapping changed = mapping.get();
            const MappingKind old = std::exchange(changed.kind, static_cast<MappingKind>(index));
            if (changed.transform == Transform())
                changed.transform = startingMapping(window.editor().document()).transform;
            // Tiles keep their shape. A single image goes once around.
            if (changed.repeats != vec2(1))
                changed.repeats.x *= widthsAround(changed.kind) / widthsAround(old);
            mapping.set(changed);
        };
        form.addChoice({prefix + "Mapping", tr("Mapping"), tr("All but UV come from space, and so cross seams.")},
                       {tr("UV"), tr("Planar"), tr("Triplanar"), tr("Cylindrical"), tr("Spherical"), tr("Solid")},
                       {bindIndex(mapping, &PatternMapping::kind).get, choose});
        addGroupWhile(form, [mapping] { return mapping.get().kind == MappingKind::Triplanar; })
            ->addSlider({prefix + "Blend", tr("Blend"), tr("How widely the three sides overlap.")}, {0, 100, "%"},
                        bindNumber(mapping, &PatternMapping::blend, percent));
    }

    static void addTiling(Form& form, const QString& prefix, const Binding<PatternMapping>& mapping) {
        form.addChoice(
            {prefix + "Tiling", tr("Tiling"), tr("Clip keeps what is in the gizmo's box or, with UVs, one copy.")},
            {tr("Repeat"), tr("Mirror"), tr("Clip")}, bindIndex(mapping, &PatternMapping::tiling));
        const Binding<vec2> repeats = bindMember(mapping, &PatternMapping::repeats);
        const Binding<vec2> offset = bindMember(mapping, &PatternMapping::offset);
        const SliderRange counts{0.1, 500, "", 1, true};
        form.addSlider({prefix + "Repeats", tr("Repeats")}, counts,
                       {[repeats] { return repeats.get().y; },
                        [repeats](double count) {
                            const vec2 old = glm::max(repeats.get(), 1e-3F);
                            repeats.set(vec2(count * old.x / old.y, count));
                        }});
        Form& more = *form.addFold(tr("Stretch, offset and turn"));
        more.addSlider({prefix + "RepeatsAcross", tr("Repeats across")}, counts, bindComponent(repeats, 0));
        more.addSlider({prefix + "RepeatsUp", tr("Repeats up")}, counts, bindComponent(repeats, 1));
        more.addSlider({prefix + "OffsetAcross", tr("Offset across")}, {-4, 4, "", 2}, bindComponent(offset, 0));
        more.addSlider({prefix + "OffsetUp", tr("Offset up")}, {-4, 4, "", 2}, bindComponent(offset, 1));
        more.addSlider({prefix + "Turn", tr("Turn")}, {-180, 180, "°"},
                       bindNumber(mapping, &PatternMapping::turn, degree));
    }

    /// Fits the model, and projects along an axis of the upright scene, or winds around it.
    static void fitAlong(const Document& document, const Binding<PatternMapping>& mapping, int axis) {
        constexpr float quarter = std::numbers::pi_v<float> / 2;
        static constexpr std::array projecting{vec3(0, quarter, 0), vec3(-quarter, 0, 0), vec3(0)};
        static constexpr std::array winding{vec3(0, 0, -quarter), vec3(0), vec3(quarter, 0, 0)};
        PatternMapping changed = mapping.get();
        const Transform turn{.angles = (changed.kind == MappingKind::Planar ? projecting : winding).at(axis)};
        changed.transform = startingMapping(document).transform;
        changed.transform.setRotation(changed.transform.rotation() * turn.rotation());
        mapping.set(changed);
    }

    static void addPlacing(Form& form, MainWindow& window, const QString& prefix,
                           const Binding<PatternMapping>& mapping, const std::function<bool()>& isInUse) {
        const auto target = [mapping, isInUse]() -> std::optional<GizmoTarget> {
            const PatternMapping held = mapping.get();
            if (!isInUse() || held.kind == MappingKind::Uv)
                return std::nullopt;
            using enum GizmoTarget::Outline;
            return GizmoTarget{held.transform, held.tiling == Tiling::Clip             ? Box
                                               : held.kind == MappingKind::Cylindrical ? Cylinder
                                               : held.kind == MappingKind::Spherical   ? Sphere
                                                                                       : Box};
        };
        Tool* gizmo = addGizmoTask(window, prefix + "Gizmo", tr("Place Pattern"), target,
                                   bindMember(mapping, &PatternMapping::transform).set);
        Form& spatial = *addGroupWhile(form, [mapping] { return mapping.get().kind != MappingKind::Uv; });
        QList<QWidget*> buttons{
            addButton(spatial, {prefix + "Place", tr("Place in View"), tr("Moves, turns and scales it with a gizmo.")},
                      [&window, gizmo] { window.toolbox().select(gizmo); })};
        for (int axis = 0; axis < 3; ++axis) {
            const QString letter(QChar('X' + axis));
            buttons << addButton(spatial,
                                 {prefix + "Along" + letter, letter, tr("Fits the model, along or around this axis.")},
                                 [&window, mapping, axis] { fitAlong(window.editor().document(), mapping, axis); });
            buttons.back()->setFixedWidth(32);
        }
        spatial.addRow(buttons);
    }
};

} // namespace

void chooseImage(MainWindow& window, bool isColour, const std::function<void(const SharedImage&)>& use) {
    const std::optional<Path> path = chooseFile(&window, PatternFields::tr("Choose an Image"), "pattern",
                                                {nameFilter(PatternFields::tr("Images"), readableImageExtensions())});
    if (!path)
        return;
    const ImageReadOptions options{.followExifOrientation = true, .isData = !isColour};
    window.jobs().start(
        PatternFields::tr("Reading the image…"), JobKind::Blocking,
        [path = *path, options](const Progress&) { return std::make_shared<const Image>(readImage(path, options)); },
        [&window, use](const SharedImage& image) {
            use(image);
            window.editor().finishAdjusting();
        });
}

PatternMapping startingMapping(const Document& document) {
    return {.kind = MappingKind::Triplanar,
            .repeats = vec2(4),
            .transform = uprightCubeAround(document.model->mesh.bounds(), document.uprightFromMesh)};
}

void addPatternFields(Form& form, MainWindow& window, const QString& prefix, const Binding<Pattern>& pattern,
                      bool offersNone) {
    PatternFields::addSource(form, window, prefix, pattern, offersNone);
    PatternFields::addSettings(form, window, prefix, pattern);
}

void addMappingFields(Form& form, MainWindow& window, const QString& prefix, const Binding<PatternMapping>& mapping,
                      const std::function<bool()>& isInUse) {
    Form& group = *addGroupWhile(form, isInUse);
    PatternFields::addKind(group, window, prefix, mapping);
    PatternFields::addPlacing(group, window, prefix, mapping, isInUse);
    PatternFields::addTiling(group, prefix, mapping);
}

} // namespace spolvero
