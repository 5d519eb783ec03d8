#pragma once

#include "rays/occlusion_options.h"
#include "widgets/binding.h"

namespace spolvero {

class Form;

/// The options must outlive the form.
void addOcclusionFields(Form& form, OcclusionOptions& options);

} // namespace spolvero
