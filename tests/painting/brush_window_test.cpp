#include "commands/shortcuts.h"
#include "io/image_file.h"
#include "paint/brush_tip.h"
#include "support/checks.h"
#include "support/panel_scene.h"
#include "tools/brush_settings.h"
#include "ui/support/wall.h"
#include "widgets/colour_grid.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPointingDevice>
#include <QProcess>
#include <QSettings>
#include <QTabletEvent>
#include <QTreeWidget>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// Of the first layer, at a point of the wall.
float paintAt(WindowDriver& driver, double x, double y) {
    const std::vector<Layer>& layers = driver.document().layers;
    return layers.empty() ? 0 : texelOf(layers[0].pixels, dvec2(1 + x, 1 - y) * 128.0).a;
}

const Brush& brushOf(WindowDriver& driver) {
    return driver.window().brush().brush();
}

void pen(WindowDriver& driver, QEvent::Type type, QPointF position, double pressure, float tilt = 0) {
    static const auto* device = new QPointingDevice(
        "pen", 7, QInputDevice::DeviceType::Stylus, QPointingDevice::PointerType::Pen,
        QInputDevice::Capability::Position | QInputDevice::Capability::Pressure, 1, 3, {}, {}, qApp);
    QTabletEvent event(type, device, driver.viewport().mapTo(&driver.window(), position),
                       driver.viewport().mapToGlobal(position), pressure, tilt, 0, 0, 0, 0, {},
                       type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                       type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton);
    QApplication::sendEvent(driver.window().windowHandle(), &event);
}

void clickColour(WindowDriver& driver, const QString& name, size_t index) {
    auto* grid = driver.control<ColourGrid>(name);
    driver.click(grid, grid->cell(index).center().toPoint());
}

} // namespace

/// The brush and its panels, with real mouse, pen and key events.
class BrushWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePenStartsGentlyAndLandsUnderTheCursor() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        const QPointF start = driver.at({-0.5, 0.5, 0});
        pen(driver, QEvent::TabletPress, start, 1);
        pen(driver, QEvent::TabletMove, start + QPointF(2, 0), 0.1);
        pen(driver, QEvent::TabletMove, driver.at({0.5, 0.5, 0}), 0.1);
        pen(driver, QEvent::TabletRelease, driver.at({0.5, 0.5, 0}), 0);
        VERIFY_AT_MOST(std::abs(paintAt(driver, -0.5, 0.5) - 0.1), 0.01);

        // Between two pixels, and twice as wide for lying low.
        driver.clickButton("Pen");
        driver.type("brushTiltWidening", "100");
        const dvec2 aim(0.2034, -0.4017);
        for (const QEvent::Type type : {QEvent::TabletPress, QEvent::TabletMove, QEvent::TabletRelease})
            pen(driver, type, driver.at({aim, 0}), 1, 60);
        dvec3 moments(0);
        for (int i = 0; i < 256 * 128; ++i) {
            const dvec2 point = (dvec2(ivec2(i % 256, i / 256)) + 0.5) / dvec2(128, -128) - dvec2(1, 0);
            moments += dvec3(point, 1) * double{paintAt(driver, point.x, point.y)};
        }
        const double pixel = 1 / (driver.at({1, 0, 0}) - driver.at({0, 0, 0})).x();
        VERIFY_AT_MOST(glm::distance(dvec2(moments) / moments.z, aim), 0.1 * pixel);
        VERIFY_AT_MOST(std::abs(std::sqrt(moments.z / std::numbers::pi) / 128 - 40 * pixel), 1.5 * pixel);
    }

    void soItDoesOnAScaledScreen() {
        QProcess scaled;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_SCALE_FACTOR", "1.5");
        scaled.setProcessEnvironment(environment);
        scaled.start(QCoreApplication::applicationFilePath(), {"thePenStartsGentlyAndLandsUnderTheCursor"});
        QVERIFY(scaled.waitForFinished(-1));
        QVERIFY2(scaled.exitStatus() == QProcess::NormalExit && scaled.exitCode() == 0, scaled.readAllStandardOutput());
    }

    void linesMirrorsAndTheStabiliserPaintAndUndoExactly() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        std::vector<Document> states{driver.document()};
        driver.mouse(QTest::MouseClick, driver.at({-0.8, 0.8, 0}));
        states.push_back(driver.document());
        driver.mouse(QTest::MouseClick, driver.at({0.8, 0.6, 0}), Qt::LeftButton, Qt::ShiftModifier);
        states.push_back(driver.document());
        QCOMPARE(paintAt(driver, 0, 0.7), 1.0F);

        driver.click(driver.control("brushMirrorX"));
        driver.type("brushCentreX", "10");
        driver.mouse(QTest::MouseClick, driver.at({0.7, 0.1, 0}));
        states.push_back(driver.document());
        COMPARE_COLOUR(driver.shown(driver.at({-0.5, 0.1, 0})), pureRed, 1);
        QCOMPARE(paintAt(driver, -0.7, 0.1), 0.0F);
        driver.click(driver.control("brushMirrorX"));

        // A shake that is shorter than the string moves nothing.
        driver.type("brushStabiliser", "60");
        const QPointF start = driver.at({-0.5, -0.5, 0});
        driver.mouse(QTest::MousePress, start);
        driver.mouse(QTest::MouseMove, start + QPointF(0, 55));
        driver.mouse(QTest::MouseMove, start + QPointF(160, 0));
        driver.mouse(QTest::MouseRelease, start + QPointF(160, 0));
        states.push_back(driver.document());
        COMPARE_COLOUR(driver.shown(start + QPointF(0, 40)), wallGrey, 1);
        COMPARE_COLOUR(driver.shown(start + QPointF(110, 0)), pureRed, 1);
        COMPARE_COLOUR(driver.shown(start + QPointF(130, 0)), wallGrey, 1);

        QCOMPARE(driver.control<QListWidget>("historyList")->count(), 5);
        for (const int state : {1, 3, 0, 4}) {
            driver.clickRow("historyList", state);
            QVERIFY(driver.document() == states[state]);
        }
        driver.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(driver.document() == states[3]);
        QCOMPARE(driver.control<QListWidget>("historyList")->currentRow(), 3);
    }

    void keysAndColoursFollowHabit() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        driver.key(Qt::Key_BracketRight);
        QCOMPARE(brushOf(driver).radius, 24.0F);
        driver.key(Qt::Key_BraceLeft);
        QCOMPARE(brushOf(driver).hardness, 0.9F);
        const QPointF middle = driver.at({0, 0, 0}).toPoint();
        driver.mouse(QTest::MouseMove, middle);
        driver.drag(middle, middle + QPointF(16, 0), Qt::RightButton, Qt::ControlModifier);
        QCOMPARE(brushOf(driver).radius, 40.0F);

        driver.mouse(QTest::MouseClick, middle);
        driver.key(Qt::Key_X);
        COMPARE_COLOUR(toColour(brushOf(driver).colour), QColor(Qt::white), 0);
        driver.type("colourHex", photoBrown.name());
        driver.run("addSwatch");
        QCOMPARE(driver.document().swatches.size(), 1U);
        clickColour(driver, "recentColours", 0);
        QCOMPARE(driver.control<QLineEdit>("colourHex")->text(), pureRed.name());
        QWidget* wheel = driver.control("colourWheel");
        driver.click(wheel, {7, wheel->height() / 2});
        COMPARE_COLOUR(toColour(brushOf(driver).colour), QColor(Qt::cyan), 1);
        clickColour(driver, "swatches", 0);
        COMPARE_COLOUR(toColour(brushOf(driver).colour), photoBrown, 0);

        // On the model, the brush covers as much after zooming in.
        driver.clickButton("Tip");
        driver.choose("brushSizeUnit", "The model");
        driver.type("brushWorldSize", "0.4");
        driver.wheel(driver.at({0.6, 0.6, 0}), 3);
        driver.mouse(QTest::MouseClick, driver.at({0.6, 0.6, 0}));
        QCOMPARE(paintAt(driver, 0.77, 0.6), 1.0F);
        QCOMPARE(paintAt(driver, 0.82, 0.6), 0.0F);
    }

    void presetsShortcutsAndTheBrushLastToTheNextRun() {
        const QString name = "<b>../Mine";
        QVariantMap remembered; // a driver leaves no settings behind
        SharedTip tip;
        int presetCount = 0;
        {
            WindowDriver driver;
            openWall(driver);
            auto* presets = driver.control<QListWidget>("presetList");
            QTRY_VERIFY(presets->count() >= 12);
            driver.clickRow("presetList", 2);
            QCOMPARE(brushOf(driver).hardness, 0.0F);
            driver.answerWithFile(writeQuarteredPhoto(driver.folder() / "leaf.png"));
            driver.choose("brushTip", "From an Image…");
            QCOMPARE(driver.control<QComboBox>("brushTip")->currentText(), "leaf");
            driver.run("savePreset");
            auto* nameField = presets->findChild<QLineEdit*>();
            QTest::keyClicks(nameField, name);
            QTest::keyClick(nameField, Qt::Key_Return);
            driver.waitForJobs();

            driver.onDialog([&](QWidget& dialog) {
                auto* list = dialog.findChild<QTreeWidget*>("shortcutList");
                list->setCurrentItem(list->findItems("Eraser", Qt::MatchExactly).at(0));
                QTest::keyClick(dialog.findChild<QWidget*>("shortcutKeys"), Qt::Key_B);
                driver.clickButton("Use It Here", &dialog);
                driver.clickButton("OK", &dialog);
            });
            driver.run("editShortcuts");
            driver.key(Qt::Key_B);
            QVERIFY(driver.window().commands().find("eraser")->isChecked());
            driver.window().close();
            for (const QString& key : QSettings().allKeys())
                remembered[key] = QSettings().value(key);
            tip = brushOf(driver).tip;
            presetCount = presets->count();
        }
        for (const QString& key : remembered.keys())
            QSettings().setValue(key, remembered[key]);

        WindowDriver next;
        openWall(next);
        QCOMPARE(next.window().commands().find("eraser")->toolTip(), "Eraser  (B)");
        QVERIFY(next.window().commands().find("brush")->shortcuts().isEmpty());
        QVERIFY(brushOf(next).tip->coverage == tip->coverage);
        auto* again = next.control<QListWidget>("presetList");
        QTRY_COMPARE(again->count(), presetCount);
        QCOMPARE(again->item(again->count() - 1)->text(), name);
        again->setCurrentRow(again->count() - 1);
        next.answerWithButton("Delete");
        next.run("deletePreset");
        QCOMPARE(again->count(), presetCount - 1);
    }

    void theListOfControlsNamesTheUsersKeys() {
        WindowDriver driver;
        changeShortcuts(*driver.window().commands().find("largerBrush"), {QKeySequence(Qt::Key_F6)});
        changeShortcuts(*driver.window().commands().find("right"), {});
        QStringList texts;
        driver.onDialog([&](QWidget& dialog) {
            for (const QLabel* label : dialog.findChildren<QLabel*>())
                texts << label->text();
            dialog.close();
        });
        driver.run("controls");
        QVERIFY(texts.contains("[ and F6, or Ctrl+right button"));
        QVERIFY(texts.contains("1, (no key), 7"));
    }

    void noTwoCommandsShareANameOrADefaultKey() {
        WindowDriver driver;
        QMap<QString, QString> owners;
        for (const QAction* action : driver.window().findChildren<QAction*>()) {
            if (!takesShortcuts(*action))
                continue;
            QStringList claims{"the name " + action->objectName()};
            for (const QKeySequence& key : defaultShortcuts(*action))
                claims << key.toString();
            for (const QString& claim : claims) {
                QVERIFY2(!owners.contains(claim),
                         qPrintable(claim + ": " + owners.value(claim) + ", " + action->text()));
                owners[claim] = action->text();
            }
        }
        for (const char* habit : {"B", "E", "[", "]", "{", "}", "X", "F", "Ctrl+Z", "Ctrl+Shift+Z"})
            QVERIFY2(owners.contains(habit), habit);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(BrushWindowTest)
#include "brush_window_test.moc"
