#pragma once

#include "viewport/transform_gizmo.h"
#include "widgets/binding.h"

namespace spolvero {

class Form;
class MainWindow;

/// Rows of sliders for position, turn and size, for a transform that is about 1 large.
void addTransformFields(
    Form& form, const QString& prefix, const Binding<Transform>& transform,
    const std::function<bool()>& scales = [] { return true; });

/// A gizmo for something in the document, with its numbers in the Tool panel. Start it with `Toolbox::select`. It ends
/// with Escape, or when there is nothing left to hold. `set` should call `Editor::adjust`.
Tool* addGizmoTask(MainWindow& window, const QString& name, const QString& title,
                   const std::function<std::optional<GizmoTarget>()>& get,
                   const std::function<void(const Transform&)>& set);

} // namespace spolvero
