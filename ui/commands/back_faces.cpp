#include "commands/back_faces.h"

#include "main_window.h"
#include "widgets/notice_board.h"

#include <QCoreApplication>

namespace spolvero {

QWidget* offerBackFaceRemedies(MainWindow& window, const QString& message, std::optional<size_t> part) {
    const auto remedy = [&](const QString& text, void (*change)(PartSettings&)) {
        return Remedy{text, [&editor = window.editor(), text, change, part] {
                          editor.edit(text, [&](Document& next) {
                              for (size_t i = 0; i < next.parts.size(); ++i) {
                                  if (part.value_or(i) == i)
                                      change(next.parts[i]);
                              }
                          });
                      }};
    };
    return window.notices().post(message, {remedy(QCoreApplication::translate("BackFaces", "Flip Faces"),
                                                  [](PartSettings& settings) { settings.flipped = !settings.flipped; }),
                                           remedy(QCoreApplication::translate("BackFaces", "Make Two-Sided"),
                                                  [](PartSettings& settings) { settings.twoSided = true; })});
}

} // namespace spolvero
