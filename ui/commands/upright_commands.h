#pragma once

#include "document/photo.h"

namespace spolvero {

class Editor;
class MainWindow;

/// Choosing the up axis, and levelling the scene on three points.
void addUprightCommands(MainWindow& window);

/// Turns the scene so that `up`, in mesh space, points up and, where one is given, `front` faces the front view.
void setUpright(Editor& editor, dvec3 up, std::optional<dvec3> front = {});

/// The direction that was up for the photographer, if the photos agree on one.
std::optional<dvec3> upOfPhotos(const std::vector<Photo>& photos);

} // namespace spolvero
