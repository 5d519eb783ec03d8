#pragma once

#include <QFrame>

namespace spolvero {

class MainWindow;

/// What the window shows until a document is open: ways to start, and the recent files.
class WelcomeView : public QFrame {
    Q_OBJECT

public:
    explicit WelcomeView(MainWindow& window);
};

} // namespace spolvero
