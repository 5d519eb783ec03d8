#include "ui/support/wall.h"

using namespace spolvero;
using namespace spolvero::test;

class NavigationTest : public QObject {
    Q_OBJECT

    static double distance(QPointF a, QPointF b) { return QLineF(a, b).length(); }
    static dvec3 forward(WindowDriver& driver) { return driver.navigator().view().camera.pose.forward(); }
    static double wallWidth(WindowDriver& driver) { return distance(driver.at({-1, 0, 0}), driver.at({1, 0, 0})); }

private Q_SLOTS:
    void movesAroundThePointUnderThePointer_data() {
        QTest::addColumn<Qt::MouseButton>("button");
        QTest::addColumn<Qt::KeyboardModifier>("modifier");
        QTest::addColumn<QString>("move");
        QTest::newRow("Substance orbit") << Qt::LeftButton << Qt::AltModifier << "orbit";
        QTest::newRow("Substance pan") << Qt::MiddleButton << Qt::AltModifier << "pan";
        QTest::newRow("Substance zoom") << Qt::RightButton << Qt::AltModifier << "zoom";
        QTest::newRow("Blender orbit") << Qt::MiddleButton << Qt::NoModifier << "orbit";
        QTest::newRow("Blender pan") << Qt::MiddleButton << Qt::ShiftModifier << "pan";
        QTest::newRow("Blender zoom") << Qt::MiddleButton << Qt::ControlModifier << "zoom";
    }

    void movesAroundThePointUnderThePointer() {
        QFETCH(Qt::MouseButton, button);
        QFETCH(Qt::KeyboardModifier, modifier);
        QFETCH(QString, move);
        WindowDriver driver;
        openWall(driver);
        for (int projection = 0; projection < 2; ++projection) {
            const dvec3 point(0.5, 0.4, 0);
            const QPointF start = driver.at(point);
            const QPointF shift(64, -24);
            const double width = wallWidth(driver);
            driver.drag(start, start + shift, button, modifier);

            QVERIFY(distance(driver.at(point), move == "pan" ? start + shift : start) < 2);
            QCOMPARE(forward(driver).x > 0.2, move == "orbit");
            QCOMPARE(wallWidth(driver) > 1.3 * width, move == "zoom");
            driver.key(Qt::Key_5);
            driver.key(Qt::Key_1);
        }
        QVERIFY(!driver.editor().isModified());
    }

    void zoomsWithTheWheelAndFramesAgain() {
        WindowDriver driver;
        openWall(driver);
        const QPointF start = driver.at({-0.7, 0.2, 0});
        const double width = wallWidth(driver);
        driver.wheel(start, 4);
        QVERIFY(distance(driver.at({-0.7, 0.2, 0}), start) < 2);
        QVERIFY(wallWidth(driver) > 1.5 * width);
        driver.key(Qt::Key_F);
        QVERIFY(std::abs(wallWidth(driver) - width) < 1);
        QVERIFY(QRectF(driver.viewport().rect()).contains(QRectF(driver.at({-1, 1, 0}), driver.at({1, -1, 0}))));
    }

    void looksAlongTheAxes() {
        WindowDriver driver;
        openWall(driver);
        for (const auto& [key, direction] :
             {std::pair(Qt::Key_1, dvec3(0, 0, -1)), std::pair(Qt::Key_3, dvec3(-1, 0, 0)),
              std::pair(Qt::Key_7, dvec3(0, -1, 0))}) {
            driver.key(key);
            QVERIFY(glm::distance(forward(driver), direction) < 1e-9);
            driver.key(key, Qt::ControlModifier);
            QVERIFY(glm::distance(forward(driver), -direction) < 1e-9);
        }
    }

    void looksAroundAndWalks() {
        WindowDriver driver;
        openWall(driver);
        const dvec3 start = driver.navigator().state().pose.position;
        driver.drag({200, 200}, {280, 200}, Qt::RightButton);
        QVERIFY(glm::distance(driver.navigator().state().pose.position, start) < 1e-9);
        QVERIFY(forward(driver).x > 0.2);

        const Tool* brush = driver.viewport().tool();
        driver.mouse(QTest::MousePress, {200, 200}, Qt::RightButton);
        driver.key(Qt::Key_W);
        QVERIFY(glm::dot(glm::normalize(driver.navigator().state().pose.position - start), forward(driver)) > 0.999);
        driver.key(Qt::Key_E);
        driver.mouse(QTest::MouseRelease, {200, 200}, Qt::RightButton);
        QVERIFY(driver.navigator().state().pose.position.y > start.y);
        QCOMPARE(driver.viewport().tool(), brush);
    }

    void cutsASectionAndKeepsItInABookmark() {
        WindowDriver driver;
        openWall(driver);
        driver.choose("sectionSide", "Top");
        driver.type("sectionDepth", "25");
        driver.type("fieldOfView", "60");
        QVERIFY(!driver.viewport().pick(driver.at({0, 0.55, 0})));
        QVERIFY(driver.viewport().pick(driver.at({0, 0.45, 0})));

        const ViewBookmark kept = driver.navigator().state();
        driver.key(Qt::Key_B, Qt::ControlModifier);
        driver.choose("sectionSide", "Nothing");
        driver.type("fieldOfView", "20");
        driver.key(Qt::Key_3);
        driver.clickRow("bookmarkList", 0);
        QVERIFY(driver.navigator().state().pose == kept.pose);
        QVERIFY(driver.navigator().state().sectionPlane == kept.sectionPlane);
        QCOMPARE(driver.navigator().state().fieldOfView, 60 * degree);
    }

    void turnsTheSceneUpright() {
        WindowDriver driver;
        openWall(driver);
        driver.run("upMinusY");
        driver.key(Qt::Key_1);
        QVERIFY(driver.at({0, 1, 0}).y() > driver.at({0, -1, 0}).y());
        driver.run("undo");

        driver.run("level");
        for (const dvec3 point : {dvec3(-0.5, 0, 0), dvec3(0, 0, 0), dvec3(0.5, 0, 0)})
            driver.mouse(QTest::MouseClick, driver.at(point));
        QVERIFY(driver.notices().join(' ').contains("in a line"));
        // Clockwise, so the side that the eye is on must decide which way is up.
        for (const dvec3 point : {dvec3(-0.5, -0.5, 0), dvec3(0, 0.5, 0), dvec3(0.5, -0.5, 0)})
            driver.mouse(QTest::MouseClick, driver.at(point));
        QVERIFY(glm::distance(driver.document().uprightFromMesh * dvec3(0, 0, 1), dvec3(0, 1, 0)) < 1e-4);
        QVERIFY(driver.document().layers.empty());
    }

    void changesTheShading() {
        WindowDriver driver;
        openWall(driver);
        const QImage flat = driver.viewport().picture();
        driver.key(Qt::Key_Z);
        QVERIFY(driver.viewport().picture() != flat);
        driver.key(Qt::Key_Z);
        QCOMPARE(driver.viewport().picture(), flat);
        driver.key(Qt::Key_L);
        QVERIFY(driver.viewport().picture() != flat);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(NavigationTest)
#include "navigation_test.moc"
