#pragma once

namespace spolvero {

class LightingEditor;

/// The commands that bake the environment into a layer, and export what lies around the selected part or shape.
void addEnvironmentOutputs(LightingEditor& lighting);

} // namespace spolvero
