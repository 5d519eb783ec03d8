#pragma once

#include "document/document.h"

/// The rest of the program trusts a document's indices and sizes, so those from a file are checked here.
namespace spolvero::project {

bool isSound(const Model& model);

/// Throws Error.
void checkSoundness(const Document& document);

/// Imports the model's embedded source files again, for when its own mesh is lost. Throws Error.
std::shared_ptr<const Model> withMeshFromSources(const Model& model);

} // namespace spolvero::project
