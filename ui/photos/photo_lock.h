#pragma once

namespace spolvero {

class Editor;
class MainWindow;

/// Whether there is an active photo, and neither its layer nor a group around that is locked.
bool hasUnlockedPhoto(const Editor& editor);
/// The same, for what no disabled control can prevent. A notice says when a lock is in the way.
bool checkPhotoIsUnlocked(MainWindow& window);

} // namespace spolvero
