#include "io/files.h"
#include "ui/support/wall.h"

#include <QPushButton>
#include <QSpinBox>

using namespace spolvero;
using namespace spolvero::test;

class TextureSetsWindowTest : public QObject {
    Q_OBJECT

    /// A quad whose base colour is tiled over its second UV set.
    static void openTiledQuad(WindowDriver& driver) {
        driver.drop(Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "models/quad.gltf");
        driver.settle();
    }
    static bool offersRemedies(WindowDriver& driver) { return driver.notices().join("").contains("repeat"); }
    static std::optional<UvMapping> paintedUvs(WindowDriver& driver) {
        return driver.document().model->materials[0].paintedUvs;
    }

private Q_SLOTS:
    void resizesAPaintedSet() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        driver.drag(driver.at({-0.5, 0, 0}), driver.at({0.5, 0, 0}));
        const Document painted = driver.document();
        driver.choose("textureSize", "512 × 512");
        driver.settle();
        QCOMPARE(driver.document().sets[0].size, ivec2(512));
        COMPARE_COLOUR(driver.shown(driver.at({0, 0, 0})), pureRed, 1);

        driver.onDialog([&](QWidget& dialog) {
            dialog.findChild<QSpinBox*>("textureHeight")->setValue(300);
            driver.clickButton("Resize", &dialog);
        });
        driver.choose("textureSize", "Other…");
        driver.settle();
        QCOMPARE(driver.document().sets[0].size, ivec2(512, 300));
        COMPARE_COLOUR(driver.shown(driver.at({0.4, 0, 0})), pureRed, 1);
        COMPARE_COLOUR(driver.shown(driver.at({0, 0.6, 0})), wallGrey, 1);

        driver.click(driver.control("udim"), {8, 8});
        driver.settle();
        QVERIFY(driver.document().sets[0].udim);
        driver.type("heightRange", "5");
        QCOMPARE(driver.document().heightRange, 0.05F);
        for (int step = 0; step < 4; ++step)
            driver.run("undo");
        QVERIFY(driver.document() == painted);
    }

    void offersWaysOutOfRepeatingUvs() {
        WindowDriver driver;
        openTiledQuad(driver);
        QVERIFY(offersRemedies(driver));
        driver.clickButton("Use UV Set TEXCOORD_1");
        QTRY_VERIFY_WITH_TIMEOUT(paintedUvs(driver) == UvMapping{1}, 60'000);
        driver.settle();
        QVERIFY(!offersRemedies(driver));
        driver.choose("uvSet", "TEXCOORD_1, tiled");
        driver.settle();
        QVERIFY(paintedUvs(driver) != UvMapping{1} && driver.document().sets[0].size == ivec2(2));

        driver.editor().open(Document(driver.document()), "again");
        driver.settle();
        driver.clickButton("Unwrap");
        QTRY_VERIFY_WITH_TIMEOUT(!paintedUvs(driver), 60'000);
        QVERIFY(!offersRemedies(driver) && !driver.control("uvSet")->isVisible());
    }

    void isolatesParts() {
        WindowDriver driver;
        driver.drop(driver.folder().write("two.obj",
                                          "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 1\nvt 0 1\n"
                                          "o a\nf 1/1 2/2 3/3\no b\nf 1/1 3/3 4/4\n"));
        driver.clickRow("partList", 1);
        driver.clickButton("Isolate Parts");
        QVERIFY(driver.document().parts[0].hidden && !driver.document().parts[1].hidden);
        driver.clickButton("Show All Parts");
        QVERIFY(!driver.document().parts[0].hidden);
    }

    void keepsTheWorkWhenMemoryRunsOut() {
        WindowDriver driver;
        openWall(driver);
        const Document before = driver.document();
        driver.answerWithButton("OK");
        QTimer::singleShot(0, &driver.window(), [&] {
            driver.editor().edit("Grow", [](Document& next) {
                next.addLayer("half done");
                throw std::bad_alloc();
            });
        });
        QTRY_VERIFY_WITH_TIMEOUT(driver.lastMessage().contains("not enough memory"), 60'000);
        QVERIFY(driver.document() == before);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(TextureSetsWindowTest)
#include "texture_sets_window_test.moc"
