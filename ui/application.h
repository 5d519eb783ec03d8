#pragma once

namespace spolvero {

/// What must be set before the QApplication exists.
void prepareApplication();
/// Installs the theme and the translations, once the QApplication exists.
void setUpApplication();

} // namespace spolvero
