#pragma once

namespace spolvero {

class LayerList;
class MainWindow;

/// Adding, arranging, locking and merging the layers that are chosen in the list.
void addStackCommands(MainWindow& window, LayerList& list);
void addMaskCommands(MainWindow& window);
/// Images, folders of maps and materials.
void addImportCommands(MainWindow& window);

} // namespace spolvero
