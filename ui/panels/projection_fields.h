#pragma once

#include "document/photo.h"
#include "widgets/binding.h"

class QString;

namespace spolvero {

class Form;

/// What brushes and photos have in common: which of the surfaces in front of them they reach.
struct SurfaceBindings {
    Binding<AngleFade> angleFade;
    Binding<bool> cullBackFaces;
    Binding<int> visibility;
};

template <class Settings>
SurfaceBindings surfaceBindings(const Binding<Settings>& settings) {
    return {bindMember(settings, &Settings::angleFade), bindMember(settings, &Settings::cullBackFaces),
            bindIndex(settings, &Settings::visibility)};
}

// The controls' object names begin with `prefix`.
void addSurfaceFields(Form& form, const QString& prefix, const SurfaceBindings& bindings);
void addProjectionFields(Form& form, const QString& prefix, const Binding<ProjectionSettings>& settings);

} // namespace spolvero
