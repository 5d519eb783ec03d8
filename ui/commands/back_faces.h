#pragma once

#include <cstddef>
#include <optional>

class QString;
class QWidget;

namespace spolvero {

class MainWindow;

/// Posts `message` with buttons that flip a part or make it two-sided; without a part, all of them.
QWidget* offerBackFaceRemedies(MainWindow& window, const QString& message, std::optional<size_t> part = {});

} // namespace spolvero
