#include "document/fill.h"
#include "io/image_file.h"
#include "support/checks.h"
#include "ui/support/wall.h"
#include "viewport/transform_gizmo.h"

#include <QLabel>
#include <QPlainTextEdit>

using namespace spolvero;
using namespace spolvero::test;

namespace {

using Grip = TransformGizmo::Grip;

const QColor dark(41, 69, 133);
const QColor light(237, 230, 209);

const Fill& fillOf(WindowDriver& driver) {
    return *driver.editor().activeLayer()->fill;
}

/// One repeat of a checker over the wall.
void addChecker(WindowDriver& driver) {
    openWall(driver);
    driver.run("addPatternLayer");
    driver.type("fillRepeats", "1");
}

} // namespace

class PatternWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void gizmoMovesTurnsAndScalesAPattern() {
        WindowDriver driver;
        addChecker(driver);
        COMPARE_COLOUR(driver.shown(driver.at({-0.3, -0.5, 0})), dark, 2);
        COMPARE_COLOUR(driver.shown(driver.at({0.3, -0.5, 0})), light, 2);
        driver.click(driver.control("fillPlace"));
        const auto* gizmo = dynamic_cast<TransformGizmo*>(driver.viewport().tool());
        QVERIFY(gizmo);
        const auto grip = [&](Grip kind, int axis = 0) { return gizmo->positionOf({kind, axis}).value_or(QPointF()); };
        const auto transform = [&] { return fillOf(driver).mapping.transform; };
        const Transform start = transform();
        const QPointF centre = driver.at({0, 0, 0});

        driver.drag(grip(Grip::Move), grip(Grip::Move) + driver.at({0.5, 0.2, 0}) - centre);
        VERIFY_AT_MOST(glm::distance(transform().position, vec3(0.5F, 0, 0)), 0.01);
        COMPARE_COLOUR(driver.shown(driver.at({0.3, -0.5, 0})), dark, 2);
        COMPARE_COLOUR(onWall(driver.exportTexture(), 0.3, -0.5), dark, 2);
        driver.run("undo");
        QVERIFY(transform() == start);

        const QPointF onRing = QPointF(-41, 41);
        driver.drag(centre + onRing, centre + QPointF(41, 39), Qt::LeftButton, Qt::ControlModifier);
        VERIFY_AT_MOST(glm::distance(transform().angles, vec3(0, 0, std::numbers::pi / 2)), 1e-4);
        driver.run("undo");
        driver.drag(grip(Grip::Stretch, 1), centre + 2 * (grip(Grip::Stretch, 1) - centre));
        VERIFY_AT_MOST(glm::distance(transform().scale / start.scale, vec3(1, 2, 1)), 0.03);
        driver.run("undo");
        driver.drag(grip(Grip::Scale), (centre + grip(Grip::Scale)) / 2);
        VERIFY_AT_MOST(glm::distance(transform().scale / start.scale, vec3(0.5F)), 0.03);

        // Escape gives up a drag, and then the gizmo.
        const Transform scaled = transform();
        driver.mouse(QTest::MousePress, centre);
        driver.mouse(QTest::MouseMove, centre + QPointF(50, 50));
        QVERIFY(transform() != scaled);
        driver.key(Qt::Key_Escape);
        driver.mouse(QTest::MouseRelease, centre + QPointF(50, 50));
        QVERIFY(transform() == scaled);
        driver.key(Qt::Key_Escape);
        QVERIFY(driver.viewport().tool() != gizmo);
    }

    void channelsTakeValuesPatternsAndImages() {
        WindowDriver driver;
        addChecker(driver);
        driver.click(driver.control("fillHas_height"));
        driver.choose("fillContent_height", "Pattern");
        driver.type("fillTo_height", "50");
        QCOMPARE(fillOf(driver).patternValues.at(Channel::Height), vec3(0.75F));

        driver.choose("fillMapping", "Planar");
        driver.answerWithFile(writeQuarteredPhoto(driver.folder() / "quarters.png"));
        driver.choose("fillContent_baseColour", "Image…");
        driver.settle();
        COMPARE_COLOUR(driver.shown(driver.at({-0.5, 0.5, 0})), pureRed, 2);
        COMPARE_COLOUR(driver.shown(driver.at({0.5, -0.5, 0})), photoBrown, 2);

        driver.choose("maskSource", "Stripes");
        driver.type("maskRepeats", "1");
        COMPARE_COLOUR(driver.shown(driver.at({-0.5, 0.5, 0})), wallGrey, 2);
        COMPARE_COLOUR(driver.shown(driver.at({0.5, -0.5, 0})), photoBrown, 2);
        driver.run("invertMask");
        COMPARE_COLOUR(driver.shown(driver.at({-0.5, 0.5, 0})), pureRed, 2);
        driver.choose("maskSource", "None");
        QVERIFY(!driver.editor().activeLayer()->maskSettings.generator);
    }

    void floatsInADataChannelComeAsStored() {
        WindowDriver driver;
        addChecker(driver);
        const Path file = driver.folder() / "heights.exr";
        writeFile(file, encodeDataImage(Image::filled(ivec2(4), SampleType::Float, vec4(vec3(0.25F), 1)), file));
        driver.click(driver.control("fillHas_height"));
        driver.answerWithFile(file);
        driver.choose("fillContent_height", "Image…");
        driver.settle();
        const SharedImage image = fillOf(driver).channels.at(Channel::Height).image;
        QVERIFY(image);
        VERIFY_AT_MOST(std::abs(image->pixel({1, 1}).r - 0.25F), 1e-3);
    }

    void lastGoodFunctionStays() {
        WindowDriver driver;
        addChecker(driver);
        driver.choose("fillSource", "GLSL function");
        const std::string first = fillOf(driver).pattern.function;
        auto* editor = driver.control<QPlainTextEdit>("fillFunction");
        const auto* errors = driver.control<QLabel>("fillFunctionErrors");
        driver.click(editor);
        const auto retype = [&](const QString& value) {
            editor->selectAll();
            QTest::keyClicks(editor, "vec4 pattern(vec2 uv, vec3 point) {");
            QTest::keyClick(editor, Qt::Key_Return);
            QTest::keyClicks(editor, "return vec4(" + value + "); }");
        };
        retype("oops");
        QTRY_VERIFY_WITH_TIMEOUT(errors->text().startsWith("Line 2: ") && errors->isVisible(), 60'000);
        QCOMPARE(fillOf(driver).pattern.function, first);
        driver.run("addLayer");
        driver.run("undo");
        driver.editor().setActiveLayer(driver.document().layers.back().id);
        QVERIFY(editor->toPlainText().contains("oops"));
        driver.click(driver.control("fillFunction"));
        retype("1.0");
        driver.answerWithFile(driver.folder() / "typed.spolvero");
        driver.run("save");
        driver.waitForJobs();
        QVERIFY(!errors->isVisible() && !driver.editor().isModified());
        COMPARE_COLOUR(driver.shown(driver.at({-0.3, -0.5, 0})), light, 2);

        // One that was saved where another driver took it.
        Document broken = driver.document();
        Fill fill = fillOf(driver);
        fill.pattern.function = "oops";
        broken.layers.back().fill = std::make_shared<const Fill>(fill);
        driver.editor().open(broken, "broken");
        QTRY_VERIFY_WITH_TIMEOUT(driver.notices().join("").contains("does not compile"), 60'000);
        COMPARE_COLOUR(driver.shown(driver.at({-0.3, -0.5, 0})), wallGrey, 2);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(PatternWindowTest)
#include "pattern_window_test.moc"
