#include "commands/general_commands.h"

#include "conversions.h"
#include "main_window.h"
#include "viewport/viewport.h"
#include "widgets/form.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>

namespace spolvero {
namespace {

struct GeneralCommands {
    Q_DECLARE_TR_FUNCTIONS(GeneralCommands)

public:
    static void addUndo(Commands& commands, Editor& editor, Viewport& viewport) {
        const auto holdsWork = [&viewport] { return viewport.tool() && viewport.tool()->holdsWork(); };
        QAction* undo =
            commands.add({.name = "undo",
                          .text = tr("Undo"),
                          .place = Place::EditHistory,
                          .icon = "undo",
                          .shortcuts = "Ctrl+Z",
                          .toolBar = OnToolBar::Icon,
                          .enabled = [&editor, holdsWork] { return editor.history().canUndo() || holdsWork(); },
                          .run =
                              [&editor, &viewport, holdsWork] {
                                  if (holdsWork())
                                      viewport.tool()->cancel();
                                  else
                                      editor.undo();
                              }});
        QAction* redo = commands.add({.name = "redo",
                                      .text = tr("Redo"),
                                      .place = Place::EditHistory,
                                      .icon = "redo",
                                      .shortcuts = "Ctrl+Shift+Z; Ctrl+Y",
                                      .toolBar = OnToolBar::Icon,
                                      .enabled = [&editor] { return editor.history().canRedo(); },
                                      .run = [&editor] { editor.redo(); }});
        QObject::connect(&editor, &Editor::edited, undo, [&editor, undo, redo] {
            undo->setText(tr("Undo %1").arg(toQString(editor.history().undoLabel())).trimmed());
            redo->setText(tr("Redo %1").arg(toQString(editor.history().redoLabel())).trimmed());
        });
    }

    static void addWindowCommands(MainWindow& window) {
        Commands& commands = window.commands();
        commands.add({.name = "quit",
                      .text = tr("Quit"),
                      .place = Place::FileQuit,
                      .shortcuts = "Ctrl+Q",
                      .needsDocument = false,
                      .run = [&window] { window.close(); }});
        commands.add(
            {.name = "resetLayout", .text = tr("Reset the Layout"), .place = Place::WindowLayout, .run = [&window] {
                 window.resetLayout();
             }});
        commands.add({.name = "controls",
                      .text = tr("Mouse and Keys"),
                      .icon = "help",
                      .shortcuts = "F1",
                      .needsDocument = false,
                      .run = [&window] { showControls(window); }});
        commands.add({.name = "about", .text = tr("About Spolvero"), .needsDocument = false, .run = [&window] {
                          QMessageBox::about(&window, tr("About Spolvero"),
                                             tr("Spolvero %1\n\nProjects photos onto 3D models, paints on them, and "
                                                "exports their textures.")
                                                 .arg(SPOLVERO_VERSION));
                      }});
    }

    /// The first key of each command, as the user has set them.
    static QString keysOf(const Commands& commands, const QStringList& names) {
        QStringList keys;
        for (const QString& name : names) {
            const QKeySequence key = commands.find(name)->shortcut();
            keys << (key.isEmpty() ? tr("(no key)") : key.toString(QKeySequence::NativeText));
        }
        return keys.join(", ");
    }

    static void showControls(MainWindow& window) {
        const Commands& commands = window.commands();
        const std::vector<std::pair<QString, QString>> rows{
            {tr("Orbit"), tr("Alt+drag, or middle button")},
            {tr("Pan"), tr("Alt+middle button, or Shift+middle button")},
            {tr("Zoom"), tr("Wheel, Alt+right button, or Ctrl+middle button")},
            {tr("Look around"), tr("Right button")},
            {tr("Walk"), tr("W, A, S, D, Q and E with the right button held, or the arrow keys; Shift runs")},
            {tr("Frame the model"), keysOf(commands, {"frame"})},
            {tr("Front, right, top"), keysOf(commands, {"front", "right", "top"})},
            {tr("Back, left, bottom"), keysOf(commands, {"back", "left", "bottom"})},
            {tr("Brush size"), tr("%1 and %2, or Ctrl+right button")
                                   .arg(keysOf(commands, {"smallerBrush"}), keysOf(commands, {"largerBrush"}))},
            {tr("Pick a colour"), tr("Ctrl+click with the brush")},
            {tr("Draw a straight line"), tr("Shift+click")},
            {tr("Give up a stroke"), tr("Escape")},
            {tr("Set a number"), tr("Drag its bar, with Shift for fine steps, or click it and type")}};
        QDialog dialog(&window);
        dialog.setWindowTitle(tr("Mouse and Keys"));
        auto* table = new QFormLayout(&dialog);
        table->setContentsMargins(20, 20, 20, 14);
        table->setHorizontalSpacing(24);
        table->setVerticalSpacing(10);
        for (const auto& [what, how] : rows)
            table->addRow(plainLabel(what, "hint"), plainLabel(how));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
        table->addRow(buttons);
        dialog.exec();
    }
};

} // namespace

void addGeneralCommands(MainWindow& window) {
    GeneralCommands::addUndo(window.commands(), window.editor(), window.viewport());
    GeneralCommands::addWindowCommands(window);
}

} // namespace spolvero
