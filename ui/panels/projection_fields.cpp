#include "panels/projection_fields.h"

#include "widgets/form.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

struct ProjectionFields {
    Q_DECLARE_TR_FUNCTIONS(ProjectionFields)
};

} // namespace

void addSurfaceFields(Form& form, const QString& prefix, const SurfaceBindings& bindings) {
    const Binding<AngleFade> fade = bindings.angleFade;
    const QString fadeTip = ProjectionFields::tr("Surfaces fade out as they turn away: 0° is head-on and 90° edge-on.");
    form.addSlider({prefix + "FadeStart", ProjectionFields::tr("Angle fade from"), fadeTip}, {0, 90, "°"},
                   {[fade] { return fade.get().start / degree; },
                    [fade](double angle) { fade.set({angle * degree, std::max(angle * degree, fade.get().end)}); }});
    form.addSlider({prefix + "FadeEnd", ProjectionFields::tr("Angle fade to"), fadeTip}, {0, 90, "°"},
                   {[fade] { return fade.get().end / degree; },
                    [fade](double angle) { fade.set({std::min(angle * degree, fade.get().start), angle * degree}); }});
    form.addSwitch({prefix + "Cull", ProjectionFields::tr("Skip back faces"),
                    ProjectionFields::tr("Faces that point away get nothing, unless their part is two-sided.")},
                   bindings.cullBackFaces);
    form.addChoice(
        {prefix + "Visibility", ProjectionFields::tr("Visibility"),
         ProjectionFields::tr("How hidden surfaces are found. Hybrid needs no tuning; the others are for comparison.")},
        {ProjectionFields::tr("Hybrid"), ProjectionFields::tr("Depth"), ProjectionFields::tr("Triangle ID")},
        bindings.visibility);
}

void addProjectionFields(Form& form, const QString& prefix, const Binding<ProjectionSettings>& settings) {
    form.addSlider(
        {prefix + "Theta", ProjectionFields::tr("Theta limit"),
         ProjectionFields::tr("Use a photo only up to this angle off its axis. The lens's own limit applies too.")},
        {1, 180, "°", 1, true}, bindNumber(settings, &ProjectionSettings::maxTheta, degree));
    form.addSlider(
        {prefix + "Feather", ProjectionFields::tr("Feather"),
         ProjectionFields::tr("The angle over which a photo fades out before its theta limit and its frame.")},
        {0, 20, "°", 1}, bindNumber(settings, &ProjectionSettings::feather, degree));
    form.addSlider(
        {prefix + "Shrink", ProjectionFields::tr("Shrink from outlines"),
         ProjectionFields::tr("Photo pixels left unused beside the model's outlines. Raise it against halos.")},
        {0, 32, ProjectionFields::tr(" px")}, bindNumber(settings, &ProjectionSettings::shrink));
    addSurfaceFields(*form.addFold(ProjectionFields::tr("Angle and visibility")), prefix, surfaceBindings(settings));
}

} // namespace spolvero
