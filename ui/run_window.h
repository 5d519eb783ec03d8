#pragma once

namespace spolvero {

/// Opens the main window, with the file that the arguments name, and returns the exit status once it closes.
int runWindow(int& argc, char** argv);

} // namespace spolvero
