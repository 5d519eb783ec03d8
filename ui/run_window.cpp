#include "run_window.h"

#include "application.h"
#include "conversions.h"
#include "dialogs/messages.h"
#include "main_window.h"
#include "project/project_commands.h"

#include <QApplication>
#include <QOpenGLContext>
#include <QTimer>
#include <iostream>

namespace spolvero {
namespace {

bool hasOpenGl() {
    QOpenGLContext context;
    return context.create() && !context.isOpenGLES() &&
           context.format().version() >= QSurfaceFormat::defaultFormat().version();
}

/// Qt aborts when it cannot reach a display.
void explainMissingDisplay(QtMsgType type, const QMessageLogContext&, const QString& message) {
    if (type != QtFatalMsg) {
        std::cerr << message.toStdString() << "\n";
        return;
    }
    std::cerr << "spolvero: the window needs a display. For the verbs, which do not, see spolvero --help.\n";
    std::_Exit(1);
}

} // namespace

int runWindow(int& argc, char** argv) {
    prepareApplication();
    const QtMessageHandler usual = qInstallMessageHandler(explainMissingDisplay);
    const Application application(argc, argv);
    qInstallMessageHandler(usual);
    setUpApplication();

    if (!hasOpenGl()) {
        const QString message = QApplication::translate(
            "Application", "Spolvero needs OpenGL 4.1, which this display does not offer. Update the graphics driver, "
                           "or install Mesa and set LIBGL_ALWAYS_SOFTWARE=1 to work without a GPU.");
        qCritical("%s", qUtf8Printable(message));
        showError(nullptr, message);
        return 1;
    }

    MainWindow window;
    window.show();
    QTimer::singleShot(0, &window, [&window, arguments = QApplication::arguments()] {
        if (!offerRecovery(window) && arguments.size() > 1)
            window.openFile(toPath(arguments[1]));
    });
    return QApplication::exec();
}

} // namespace spolvero
