#pragma once

namespace spolvero {

class MainWindow;

/// Laying a photo over the view by hand, and projecting it.
void addPhotoPlacing(MainWindow& window);

} // namespace spolvero
