#pragma once

namespace spolvero {

class MainWindow;

/// Adding the layers of an OpenRaster file.
void addOpenRasterImport(MainWindow& window);

} // namespace spolvero
