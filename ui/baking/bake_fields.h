#pragma once

#include "rays/occlusion_options.h"
#include "widgets/binding.h"

namespace spolvero {

class Form;

/// The options must outlive the form.
void addOcclusionFields(Form& form, OcclusionOptions& options);
/// A group that is there only while `isShown` says so.
Form& addGroupShownWhen(Form& form, const std::function<bool()>& isShown);

} // namespace spolvero
