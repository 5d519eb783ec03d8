#pragma once

#include <QApplication>

namespace spolvero {

/// When memory runs out during an event, tells the user and goes on. An edit works on a copy of the document, so the
/// open work stays as it was.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

private:
    bool m_isReporting = false;
};

/// What must be set before the QApplication exists.
void prepareApplication();
/// Installs the theme and the translations, once the QApplication exists.
void setUpApplication();

} // namespace spolvero
