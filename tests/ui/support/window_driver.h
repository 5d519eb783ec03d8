#pragma once

#include "conversions.h"
#include "main_window.h"
#include "support/scratch_folder.h"
#include "viewport/viewport.h"

#include <QTest>
#include <QTimer>
#include <deque>

/// In place of QTEST_MAIN, for a test that opens the window.
#define SPOLVERO_WINDOW_TEST_MAIN(TestClass)                                                                           \
    int main(int argc, char** argv) {                                                                                  \
        return spolvero::test::runWindowTest(argc, argv, [] { return std::make_unique<TestClass>(); });                \
    }

/// Colours from 0 to 255, equal within `tolerance` in each channel.
#define COMPARE_COLOUR(actual, expected, tolerance)                                                                    \
    do {                                                                                                               \
        const QString difference = spolvero::test::colourDifference(actual, expected, tolerance);                      \
        QVERIFY2(difference.isEmpty(), qPrintable(difference));                                                        \
    } while (false)

namespace spolvero::test {

/// Sets the application up as the program does, with the user's settings and data in a scratch folder.
int runWindowTest(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTest);
QString colourDifference(const QColor& actual, const QColor& expected, int tolerance);

/// Opens the real window and works it with input events, as a user does. Positions are the viewport's logical pixels.
class WindowDriver {
public:
    WindowDriver();
    /// Fails the test if a dialog came that was not expected, or an expected one did not.
    ~WindowDriver();

    MainWindow& window() { return m_window; }
    Editor& editor() { return m_window.editor(); }
    const Document& document() { return editor().document(); }
    Viewport& viewport() { return m_window.viewport(); }
    Navigator& navigator() { return viewport().navigator(); }
    const ScratchFolder& folder() const { return m_folder; }
    QStringList notices();

    /// Waits until no job runs and no layer waits for its bake.
    void settle();
    /// Waits for jobs only.
    void waitForJobs();
    /// Drops a file on the window and waits for it to be read.
    void drop(const Path& file);
    /// Triggers a command by its name.
    void run(const QString& command);
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});

    /// A control by its object name, with its panel brought to the front.
    template <class Widget = QWidget>
    Widget* control(const QString& name) {
        return static_cast<Widget*>(findControl(name));
    }
    /// Clicks a widget, at its centre unless told where.
    void click(QWidget* widget, QPoint position = {});
    /// Clicks the visible button that has this text, in `within` or else in the window.
    void clickButton(const QString& text, QWidget* within = nullptr);
    /// Clicks the tick or the eye of a list's row.
    void tickRow(const QString& list, int row);
    void clickRow(const QString& list, int row);
    /// Clicks a slider or a text field, types and presses Enter.
    void type(const QString& name, const QString& text);
    void dragSlider(const QString& name, int pixels);
    void choose(const QString& name, const QString& choice);

    void mouse(QTest::MouseAction action, QPointF position, Qt::MouseButton button = Qt::LeftButton,
               Qt::KeyboardModifiers modifiers = {});
    void drag(QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void penDrag(QPointF from, QPointF to, double pressure, bool eraserEnd = false);
    void wheel(QPointF position, int notches);

    /// Where a point of the model is on the screen.
    QPointF at(dvec3 point);
    /// What the viewport draws at a position, without its overlays.
    QColor shown(QPointF position);

    /// Says what to do with the next modal dialog that has no answer yet.
    void onDialog(std::function<void(QWidget& dialog)> answer) { m_answers.push_back(std::move(answer)); }
    void answerWithButton(const QString& text);
    void answerWithFile(const Path& path);
    /// The text of the last message box.
    const QString& lastMessage() const { return m_lastMessage; }

    /// Exports through the dialog to a new file, and reads it back.
    Image exportTexture();

private:
    QWidget* findControl(const QString& name);
    void answerDialog();

    ScratchFolder m_folder;
    MainWindow m_window;
    QTimer m_dialogWatch;
    std::deque<std::function<void(QWidget&)>> m_answers;
    QStringList m_unexpected;
    QString m_lastMessage;
    int m_exports = 0;
};

} // namespace spolvero::test
