#include "run_window.h"

#include <QApplication>
#include <QMainWindow>

namespace spolvero {

int runWindow(int& argc, char** argv) {
    const QApplication application(argc, argv);
    QMainWindow window;
    window.show();
    return QApplication::exec();
}

} // namespace spolvero
