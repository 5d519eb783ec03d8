#pragma once

#include "viewport/transform_gizmo.h"

namespace spolvero {

class MainWindow;

/// A gizmo for something in the document, with its numbers in the Tool panel. Start it with `Toolbox::select`. It ends
/// with Escape, or when there is nothing left to hold. `set` should call `Editor::adjust`.
Tool* addGizmoTask(MainWindow& window, const QString& name, const QString& title,
                   const std::function<std::optional<GizmoTarget>()>& get,
                   const std::function<void(const Transform&)>& set);

} // namespace spolvero
