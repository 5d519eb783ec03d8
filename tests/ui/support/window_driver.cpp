#include "ui/support/window_driver.h"

#include "application.h"
#include "io/image_file.h"
#include "widgets/notice_board.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QDropEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QScrollArea>
#include <QSettings>
#include <QTabletEvent>

namespace spolvero::test {
namespace {
constexpr int patience = 180'000;
constexpr int dragSteps = 8;
} // namespace

int runWindowTest(int argc, char** argv, const std::function<std::unique_ptr<QObject>()>& makeTest) {
    const ScratchFolder home;
    qputenv("XDG_CONFIG_HOME", toUtf8(home / "config").c_str());
    qputenv("XDG_DATA_HOME", toUtf8(home / "data").c_str());
    QLocale::setDefault(QLocale(QLocale::English));
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    prepareApplication();
    const Application application(argc, argv);
    setUpApplication();
    return QTest::qExec(makeTest().get(), argc, argv);
}

QString colourDifference(const QColor& actual, const QColor& expected, int tolerance) {
    const int most = std::max({std::abs(actual.red() - expected.red()), std::abs(actual.green() - expected.green()),
                               std::abs(actual.blue() - expected.blue())});
    return most <= tolerance ? QString() : QString("found %1, expected %2").arg(actual.name(), expected.name());
}

WindowDriver::WindowDriver() {
    QObject::connect(&m_dialogWatch, &QTimer::timeout, [this] { answerDialog(); });
    m_dialogWatch.start(10);
    m_window.resize(1200, 780);
    m_window.show();
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window, patience));
}

WindowDriver::~WindowDriver() {
    QSettings().clear();
    if (!m_unexpected.isEmpty())
        QTest::qFail(qPrintable("Unexpected dialog: " + m_unexpected.join("; ")), __FILE__, __LINE__);
    else if (!m_answers.empty())
        QTest::qFail("An expected dialog did not come", __FILE__, __LINE__);
}

QStringList WindowDriver::notices() {
    return m_window.notices().texts();
}

void WindowDriver::waitForJobs() {
    QTest::qWait(1);
    QVERIFY(QTest::qWaitFor([this] { return m_window.jobs().running().empty(); }, patience));
    QTest::qWait(1);
}

void WindowDriver::settle() {
    const auto isIdle = [this] {
        return m_window.jobs().running().empty() &&
               (!editor().hasDocument() || std::ranges::none_of(document().layers, &Layer::needsBake));
    };
    QTest::qWait(1);
    QVERIFY(QTest::qWaitFor(isIdle, patience));
    QTest::qWait(1);
}

void WindowDriver::drop(const Path& file) {
    QMimeData mime;
    mime.setUrls({QUrl::fromLocalFile(toQString(file))});
    const QPoint middle = m_window.rect().center();
    QDragEnterEvent enter(middle, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QDropEvent release(middle, Qt::CopyAction, &mime, Qt::LeftButton, {});
    QApplication::sendEvent(m_window.windowHandle(), &enter);
    QApplication::sendEvent(m_window.windowHandle(), &release);
    waitForJobs();
}

void WindowDriver::run(const QString& command) {
    QAction* action = m_window.commands().find(command);
    QVERIFY2(action && action->isEnabled(), qPrintable(command));
    action->trigger();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // Without a window manager, nothing gives the focus back after a dialog.
    m_window.activateWindow();
    QVERIFY(QTest::qWaitForWindowActive(&m_window, patience));
    QTest::keyClick(m_window.windowHandle(), key, modifiers);
}

QWidget* WindowDriver::findControl(const QString& name) {
    auto* found = m_window.findChild<QWidget*>(name);
    if (!found)
        qFatal("There is no control named %s", qPrintable(name));
    for (QWidget* outer = found; outer; outer = outer->parentWidget()) {
        if (auto* dock = qobject_cast<QDockWidget*>(outer)) {
            dock->raise();
            QTest::qWait(1);
            dock->findChild<QScrollArea*>()->ensureWidgetVisible(found);
        }
    }
    return found;
}

void WindowDriver::click(QWidget* widget, QPoint position) {
    const QPoint inWindow = widget->mapTo(widget->window(), position.isNull() ? widget->rect().center() : position);
    QTest::mouseClick(widget->window()->windowHandle(), Qt::LeftButton, {}, inWindow);
}

void WindowDriver::clickButton(const QString& text, QWidget* within) {
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QAbstractButton* button : (within ? within : &m_window)->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && button->text().remove('&') == text) {
            QTest::mouseClick(button, Qt::LeftButton);
            if (!within)
                QTest::qWait(1);
            return;
        }
    }
    QFAIL(qPrintable("There is no button " + text));
}

void WindowDriver::tickRow(const QString& list, int row) {
    auto* view = control<QAbstractItemView>(list);
    click(view->viewport(), {13, view->visualRect(view->model()->index(row, 0)).center().y()});
}

void WindowDriver::clickRow(const QString& list, int row) {
    auto* view = control<QAbstractItemView>(list);
    click(view->viewport(), view->visualRect(view->model()->index(row, 0)).center());
}

void WindowDriver::type(const QString& name, const QString& text) {
    QWidget* widget = control(name);
    click(widget);
    auto* field = qobject_cast<QLineEdit*>(widget);
    if (!field)
        field = widget->findChild<QLineEdit*>();
    QVERIFY2(field->isVisible(), qPrintable(name));
    field->selectAll();
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
}

void WindowDriver::dragSlider(const QString& name, int pixels) {
    const QWidget* slider = control(name);
    const QPointF start = viewport().mapFromGlobal(slider->mapToGlobal(slider->rect().center()));
    drag(start, start + QPointF(pixels, 0));
}

void WindowDriver::choose(const QString& name, const QString& choice) {
    auto* box = control<QComboBox>(name);
    const int wanted = box->findText(choice);
    QVERIFY2(box->isEnabled() && wanted >= 0, qPrintable(choice));
    box->setCurrentIndex(wanted);
    Q_EMIT box->activated(wanted);
}

void WindowDriver::mouse(QTest::MouseAction action, QPointF position, Qt::MouseButton button,
                         Qt::KeyboardModifiers modifiers) {
    QTest::mouseEvent(action, m_window.windowHandle(), action == QTest::MouseMove ? Qt::NoButton : button, modifiers,
                      viewport().mapTo(&m_window, position.toPoint()));
}

void WindowDriver::drag(QPointF from, QPointF to, Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    mouse(QTest::MousePress, from, button, modifiers);
    for (int step = 1; step <= dragSteps; ++step)
        mouse(QTest::MouseMove, from + (to - from) * step / dragSteps, button, modifiers);
    mouse(QTest::MouseRelease, to, button, modifiers);
}

void WindowDriver::penDrag(QPointF from, QPointF to, double pressure, bool eraserEnd) {
    using Kind = QPointingDevice::PointerType;
    static const auto makeEnd = [](Kind kind) {
        return new QPointingDevice("pen", static_cast<int>(kind), QInputDevice::DeviceType::Stylus, kind,
                                   QInputDevice::Capability::Position | QInputDevice::Capability::Pressure, 1, 3, {},
                                   {}, qApp);
    };
    static const QPointingDevice* tip = makeEnd(Kind::Pen);
    static const QPointingDevice* eraser = makeEnd(Kind::Eraser);
    const auto send = [&](QEvent::Type type, QPointF position) {
        const bool lifted = type == QEvent::TabletRelease;
        QTabletEvent event(type, eraserEnd ? eraser : tip, viewport().mapTo(&m_window, position),
                           viewport().mapToGlobal(position), lifted ? 0 : pressure, 0, 0, 0, 0, 0, {},
                           type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                           lifted ? Qt::NoButton : Qt::LeftButton);
        QApplication::sendEvent(m_window.windowHandle(), &event);
        // Qt would send one that is not accepted again, as a mouse event.
        QVERIFY(event.isAccepted());
    };
    send(QEvent::TabletPress, from);
    for (int step = 1; step <= dragSteps; ++step)
        send(QEvent::TabletMove, from + (to - from) * step / dragSteps);
    send(QEvent::TabletRelease, to);
}

void WindowDriver::wheel(QPointF position, int notches) {
    QWheelEvent event(viewport().mapTo(&m_window, position), viewport().mapToGlobal(position), {}, {0, 120 * notches},
                      {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(m_window.windowHandle(), &event);
}

QPointF WindowDriver::at(dvec3 point) {
    return navigator().project(point - document().model->mesh.origin).value_or(QPointF(-1, -1));
}

QColor WindowDriver::shown(QPointF position) {
    return viewport().picture().pixelColor((position * viewport().devicePixelRatioF()).toPoint());
}

void WindowDriver::answerWithButton(const QString& text) {
    onDialog([this, text](QWidget& dialog) { clickButton(text, &dialog); });
}

void WindowDriver::answerWithFile(const Path& path) {
    onDialog([path](QWidget& dialog) {
        if (auto* field = dialog.findChild<QLineEdit*>("exportPath")) {
            field->setText(toQString(path));
            static_cast<QDialog&>(dialog).accept();
            return;
        }
        QVERIFY(qobject_cast<QFileDialog*>(&dialog));
        dialog.findChild<QAbstractItemView*>("listView")->clearSelection();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(toQString(path));
        static_cast<QDialog&>(dialog).accept();
    });
}

void WindowDriver::answerDialog() {
    QWidget* dialog = QApplication::activeModalWidget();
    if (!dialog || dialog->objectName() == "progressDialog")
        return;
    const auto* message = qobject_cast<QMessageBox*>(dialog);
    if (message)
        m_lastMessage = message->text();
    if (m_answers.empty()) {
        m_unexpected << (message ? message->text() : dialog->windowTitle());
        dialog->close();
        return;
    }
    const auto answer = std::move(m_answers.front());
    m_answers.pop_front();
    answer(*dialog);
}

Image WindowDriver::exportTexture() {
    const Path path = m_folder / ("export" + std::to_string(++m_exports) + ".png");
    answerWithFile(path);
    run("export");
    waitForJobs();
    m_window.notices().clear();
    return readImage(path);
}

} // namespace spolvero::test
