#pragma once

#include "document/model.h"

namespace spolvero::project {

/// Imports the model's embedded source files again, for when its own mesh is lost. Throws Error.
std::shared_ptr<const Model> withMeshFromSources(const Model& model);

} // namespace spolvero::project
