#pragma once

#include "document/document.h"

/// The rest of the program trusts a document's indices and sizes, so those from a file are checked here.
namespace spolvero::project {

bool isSound(const Model& model);

/// Throws Error.
void checkSoundness(const Document& document);

} // namespace spolvero::project
