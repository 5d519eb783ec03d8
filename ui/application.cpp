#include "application.h"

#include "base/text.h"
#include "dialogs/messages.h"
#include "theme.h"

#include <QLibraryInfo>
#include <QSurfaceFormat>
#include <QTimer>
#include <QTranslator>
#include <clocale>
#include <utility>

namespace spolvero {
namespace {

void installCatalogue(const QLocale& locale, const QString& name, const QString& folder) {
    auto* translator = new QTranslator(qApp);
    if (translator->load(locale, name, "_", folder))
        QApplication::installTranslator(translator);
}

} // namespace

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc&) {
        if (!std::exchange(m_isReporting, true)) {
            QTimer::singleShot(0, this, [this] {
                showError(activeWindow(),
                          QApplication::translate(
                              "Application", "There is not enough memory for that. Your work is "
                                             "still open: save it, and close other programs or use smaller textures."));
                m_isReporting = false;
            });
        }
        return true;
    }
}

void prepareApplication() {
    QSurfaceFormat format;
    format.setVersion(4, 1);
    format.setProfile(QSurfaceFormat::CoreProfile);
    QSurfaceFormat::setDefaultFormat(format);
    QApplication::setOrganizationName("spolvero");
    QApplication::setApplicationName("spolvero");
    QApplication::setApplicationVersion(SPOLVERO_VERSION);
}

void setUpApplication() {
    // Qt has just adopted the user's locale, whose decimal comma would break the libraries that parse files.
    std::setlocale(LC_NUMERIC, "C");
    QApplication::setApplicationDisplayName("Spolvero");
    QApplication::setWindowIcon(themeIcon("spolvero"));
    applyTheme();

    installCatalogue(QLocale(QLocale::English), "spolvero", ":/translations");
    installCatalogue(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    installCatalogue(QLocale(), "spolvero", ":/translations");
    setTranslator(
        [](const char* context, const char* source) { return QApplication::translate(context, source).toStdString(); });
}

} // namespace spolvero
