#pragma once

#include <QColor>
#include <QIcon>

namespace spolvero {

/// For what is drawn by hand. resources/theme.qss names them as @accent and so on.
namespace colours {
inline constexpr QColor panel(0x29, 0x2b, 0x30);
inline constexpr QColor well(0x1d, 0x1e, 0x22);
inline constexpr QColor control(0x3a, 0x3d, 0x44);
inline constexpr QColor selection(0x5c, 0x49, 0x35);
inline constexpr QColor accent(0xe8, 0xa0, 0x54);
inline constexpr QColor text(0xdd, 0xde, 0xe1);
inline constexpr QColor dimText(0x96, 0x99, 0xa1);
inline constexpr QColor disabledText(0x66, 0x69, 0x70);
} // namespace colours

void applyTheme();

/// resources/icons/NAME.svg.
QIcon themeIcon(const QString& name);

} // namespace spolvero
