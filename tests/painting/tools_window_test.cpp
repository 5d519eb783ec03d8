#include "image/image_operations.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "tools/brush_settings.h"
#include "ui/support/wall.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QSettings>

using namespace spolvero;
using namespace spolvero::test;

namespace {

constexpr int patience = 60'000;

} // namespace

/// Every test starts from the grey wall with a red band down x = -0.5, and must undo back to exactly that.
class ToolsWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;
    Document m_start;
    QImage m_startPicture;

    QPointF at(double x, double y) { return m_driver->at({x, y, 0}); }
    QColor shown(double x, double y) { return m_driver->shown(at(x, y)); }
    void click(QPointF position, Qt::KeyboardModifiers modifiers = {}) {
        m_driver->drag(position, position, Qt::LeftButton, modifiers);
    }
    void selectBox(double left, double top, double right, double bottom, Qt::KeyboardModifiers modifiers = {}) {
        m_driver->run("selectRectangle");
        m_driver->drag(at(left, top), at(right, bottom), Qt::LeftButton, modifiers);
    }
    void chooseImage() {
        m_driver->answerWithFile(writeQuarteredPhoto(m_driver->folder() / "quarters.png"));
        click(at(0, 0));
        m_driver->waitForJobs();
    }
    void undoSteps(int count) {
        for (int step = 0; step < count; ++step) {
            QVERIFY(!(m_driver->document() == m_start));
            m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(m_driver->document() == m_start);
        QVERIFY(m_driver->viewport().picture() == m_startPicture);
    }

private Q_SLOTS:
    void initTestCase() {
        m_driver = std::make_unique<WindowDriver>();
        m_driver->window().resize(1100, 700);
        openWall(*m_driver);
        m_driver->window().brush().setBrush({.colour = toVector(pureRed), .radius = 20, .hardness = 1});
        m_driver->drag(at(-0.5, 0.8), at(-0.5, -0.8));
        m_driver->window().brush().setColour(toVector(pureGreen));
        m_start = m_driver->document();
        m_startPicture = m_driver->viewport().picture();
    }
    void cleanupTestCase() { m_driver.reset(); }

    void fillWorksInBothViews() {
        m_driver->key(Qt::Key_K);
        m_driver->choose("fillGrouping", "Triangle");
        click(at(0.7, -0.2));
        COMPARE_COLOUR(shown(0.5, 0.3), pureGreen, 1);
        COMPARE_COLOUR(shown(0.3, 0.5), wallGrey, 1);
        undoSteps(1);

        m_driver->choose("fillGrouping", "UV island");
        m_driver->key(Qt::Key_U);
        Viewport& flat = m_driver->window().uvViewport();
        QTRY_VERIFY(flat.isVisible());
        QTest::mouseClick(&flat, Qt::LeftButton);
        COMPARE_COLOUR(shown(0.3, 0.5), pureGreen, 1);
        m_driver->key(Qt::Key_U);
        QTRY_COMPARE(m_driver->viewport().picture().size(), m_startPicture.size());
        undoSteps(1);
    }

    void aLargeFillIsAJobThatCanBeCancelled() {
        m_driver->editor().edit("Enlarge", [](Document& next) {
            next.layers.clear();
            next.sets[0].size = ivec2(3072);
        });
        m_driver->key(Qt::Key_K);
        const auto fill = [&] {
            click(at(0.7, -0.2));
            const auto& jobs = m_driver->window().jobs().running();
            const auto job = std::ranges::find(jobs, JobKind::Blocking, &Job::kind);
            return job == jobs.end() ? nullptr : *job;
        };
        Job* job = fill();
        QVERIFY(job);
        job->cancel();
        m_driver->waitForJobs();
        QVERIFY(m_driver->document().layers.empty());

        QVERIFY(fill());
        m_driver->waitForJobs();
        COMPARE_COLOUR(shown(-0.9, 0.9), pureGreen, 1);
        m_driver->key(Qt::Key_A, Qt::ControlModifier);
        m_driver->key(Qt::Key_Delete);
        m_driver->waitForJobs();
        COMPARE_COLOUR(shown(-0.9, 0.9), wallGrey, 1);
        undoSteps(4);
    }

    void aGradientShowsWhileItIsDragged() {
        m_driver->key(Qt::Key_G);
        m_driver->mouse(QTest::MousePress, at(0, 0));
        m_driver->mouse(QTest::MouseMove, at(0.4, 0));
        QTRY_VERIFY_WITH_TIMEOUT(shown(0.2, 0) != wallGrey, patience);
        m_driver->mouse(QTest::MouseMove, at(0.8, 0));
        m_driver->mouse(QTest::MouseRelease, at(0.8, 0));
        COMPARE_COLOUR(shown(0.4, 0.5), QColor(64, 191, 64), 4);
        undoSteps(1);
    }

    void aStencilIsMovedAndPaintedThrough() {
        m_driver->key(Qt::Key_T);
        chooseImage();
        m_driver->drag(at(0, 0), at(0.3, 0), Qt::LeftButton, Qt::ControlModifier);
        m_driver->drag(at(0.1, -0.3), at(0.5, -0.3));
        COMPARE_COLOUR(shown(0.15, -0.3), pureBlue, 1);
        COMPARE_COLOUR(shown(0.45, -0.3), photoBrown, 1);
        COMPARE_COLOUR(shown(0.45, 0.3), wallGrey, 1);
        undoSteps(1);
    }

    void aDecalIsPreviewedTurnedAndApplied() {
        m_driver->key(Qt::Key_T, Qt::ShiftModifier);
        chooseImage();
        QTRY_COMPARE_WITH_TIMEOUT(shown(0.1, 0.1), pureGreen, patience);
        QVERIFY(m_driver->document() == m_start);
        const QSize size = m_driver->viewport().size();
        const QPointF middle = QRectF({}, size).center();
        const double toKnob = 0.15 * std::min(size.width(), size.height()) + 26;
        m_driver->drag(middle - QPointF(0, toKnob), middle + QPointF(toKnob, 3), Qt::LeftButton, Qt::ShiftModifier);
        m_driver->drag(at(0, 0), at(0.4, 0));
        m_driver->key(Qt::Key_Return);
        COMPARE_COLOUR(shown(0.5, 0.1), pureRed, 1);
        COMPARE_COLOUR(shown(0.3, -0.1), photoBrown, 1);
        COMPARE_COLOUR(shown(-0.2, 0), wallGrey, 1);
        click(at(-0.3, 0.5));
        m_driver->key(Qt::Key_Escape);
        undoSteps(1);
    }

    void aDecalInHandIsSavedOrUndoneAlone() {
        m_driver->key(Qt::Key_T, Qt::ShiftModifier);
        click(at(0, 0));
        m_driver->key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!m_driver->viewport().tool()->holdsWork());
        QVERIFY(m_driver->document() == m_start);

        click(at(0, 0));
        const Path project = m_driver->folder() / "decal.spolvero";
        m_driver->answerWithFile(project);
        m_driver->run("save");
        m_driver->waitForJobs();
        QVERIFY(readProject(project).layers.at(0).pixels == m_driver->document().layers.at(0).pixels);
        undoSteps(1);
    }

    void cloneIsAlignedOrNot() {
        m_driver->key(Qt::Key_S);
        click(at(0.5, 0));
        QVERIFY(m_driver->notices().join("").contains("Ctrl+click"));
        click(at(-0.5, 0), Qt::ControlModifier);
        click(at(0.2, 0));
        click(at(0.7, 0.5));
        COMPARE_COLOUR(shown(0.2, 0), pureRed, 1);
        COMPARE_COLOUR(shown(0.7, 0.5), wallGrey, 1);
        m_driver->click(m_driver->control("cloneAligned"), {8, 8});
        click(at(0.7, -0.5));
        COMPARE_COLOUR(shown(0.7, -0.5), pureRed, 1);
        undoSteps(3);
    }

    void healRemovesASpot() {
        m_driver->run("brush");
        click(at(0.5, 0.5));
        m_driver->key(Qt::Key_J);
        m_driver->type("healSize", "60");
        click(at(0.5, -0.5), Qt::ControlModifier);
        click(at(0.5, 0.5));
        COMPARE_COLOUR(shown(0.5, 0.5), wallGrey, 1);
        m_driver->type("healSize", "40");
        undoSteps(2);
    }

    void smudgeAndBlurSpreadTheBand() {
        const QPointF edge = at(-0.5, 0.3) + QPointF(20, 0);
        m_driver->key(Qt::Key_R);
        m_driver->drag(edge - QPointF(15, 0), edge + QPointF(30, 0));
        QVERIFY(m_driver->shown(edge + QPointF(10, 0)).red() > 230);
        undoSteps(1);
        m_driver->key(Qt::Key_R, Qt::ShiftModifier);
        m_driver->type("blurRadius", "10");
        click(edge);
        QVERIFY(m_driver->shown(edge + QPointF(6, 0)).red() > 145);
        QVERIFY(m_driver->shown(edge - QPointF(6, 0)).red() < 240);
        undoSteps(1);
    }

    void symmetryShowsOnlyForToolsThatFollowIt() {
        const Brush plain = m_driver->window().brush().brush();
        Brush mirrored = plain;
        mirrored.symmetry.mirrors[0] = true;
        const auto viewWith = [&](const Brush& brush) {
            m_driver->window().brush().setBrush(brush);
            m_driver->viewport().picture();
            return m_driver->viewport().grab().toImage();
        };
        const QStringList following{"brush", "clone"};
        for (const QString& tool : following + QStringList{"heal", "smudge", "blur", "fill", "gradient"}) {
            m_driver->run(tool);
            for (const double y : {0.2, 0.3})
                m_driver->mouse(QTest::MouseMove, at(0.5, y));
            const QImage withSymmetry = viewWith(mirrored);
            QVERIFY2((viewWith(plain) != withSymmetry) == following.contains(tool), qPrintable(tool));
        }
    }

    void aSelectionShowsAndConfinesTheBrush() {
        selectBox(0, 0.6, 0.8, -0.6);
        selectBox(0.3, 0.2, 0.5, -0.2, Qt::ControlModifier);
        COMPARE_COLOUR(shown(0.15, 0), wallGrey, 1);
        QVERIFY(shown(0.4, 0).red() < 110);
        m_driver->key(Qt::Key_H, Qt::ControlModifier);
        COMPARE_COLOUR(shown(0.4, 0), wallGrey, 1);
        m_driver->run("brush");
        m_driver->drag(at(-0.2, 0), at(0.9, 0));
        for (const double x : {-0.1, 0.15, 0.4, 0.65, 0.9})
            COMPARE_COLOUR(shown(x, 0), x == 0.15 || x == 0.65 ? pureGreen : wallGrey, 1);
        undoSteps(3);
    }

    void aLassoIsInvertedFeatheredAndFilled() {
        m_driver->key(Qt::Key_Q, Qt::ShiftModifier);
        m_driver->mouse(QTest::MousePress, at(0, -0.8));
        m_driver->mouse(QTest::MouseMove, at(0, 0.8));
        m_driver->mouse(QTest::MouseMove, at(0.9, 0));
        m_driver->mouse(QTest::MouseRelease, at(0.9, 0));
        m_driver->key(Qt::Key_I, Qt::ShiftModifier);
        m_driver->answerWithButton("OK");
        m_driver->run("featherSelection");
        m_driver->waitForJobs();
        m_driver->key(Qt::Key_Backspace, Qt::AltModifier);
        m_driver->key(Qt::Key_D, Qt::ControlModifier);
        COMPARE_COLOUR(shown(0.35, 0), wallGrey, 1);
        COMPARE_COLOUR(shown(0.8, 0.7), pureGreen, 1);
        COMPARE_COLOUR(shown(0, 0), QColor(64, 191, 64), 10);
        undoSteps(5);
    }

    void aColourIsSelectedAndDeleted() {
        m_driver->key(Qt::Key_W);
        click(at(-0.5, 0));
        m_driver->key(Qt::Key_Delete);
        COMPARE_COLOUR(shown(-0.5, 0.5), wallGrey, 1);
        undoSteps(2);
    }

    void selectedFacesAreHiddenAndShown() {
        m_driver->key(Qt::Key_A);
        m_driver->choose("facesGrouping", "Triangle");
        click(at(0.7, -0.2));
        m_driver->key(Qt::Key_H);
        QVERIFY(!m_driver->viewport().pick(at(0.7, -0.2)));
        QVERIFY(m_driver->viewport().pick(at(-0.7, 0.2)));
        m_driver->run("showAllFaces");
        QVERIFY(m_driver->viewport().pick(at(0.7, -0.2)));
        for (int step = 0; step < 2; ++step)
            m_driver->run("undo");
        undoSteps(1);
    }

    void subtractingPastTheLastFaceLeavesNothing() {
        m_driver->key(Qt::Key_A);
        m_driver->choose("facesGrouping", "Triangle");
        click(at(0.7, -0.2));
        m_driver->drag(at(0.7, -0.2), at(-0.7, 0.2), Qt::LeftButton, Qt::ControlModifier);
        QVERIFY(!m_driver->document().selection);
        m_driver->run("undo");
        undoSteps(1);
    }

    void thePensOtherEndErasesWithAnyBrush() {
        m_driver->key(Qt::Key_S);
        m_driver->penDrag(at(-0.8, 0), at(-0.2, 0), 1, true);
        COMPARE_COLOUR(shown(-0.5, 0), wallGrey, 1);
        undoSteps(1);
    }

    void aToolsKeyLeavesAStrokeAlone() {
        m_driver->key(Qt::Key_B);
        m_driver->mouse(QTest::MousePress, at(0.5, 0));
        m_driver->key(Qt::Key_E);
        m_driver->mouse(QTest::MouseRelease, at(0.5, 0));
        COMPARE_COLOUR(shown(0.5, 0), pureGreen, 1);
        undoSteps(1);
    }

    void lockedTransparencyRefusesATransform() {
        m_driver->editor().edit("Lock", [](Document& next) { next.layers.back().alphaLocked = true; });
        m_driver->key(Qt::Key_T, Qt::ControlModifier);
        m_driver->waitForJobs();
        QVERIFY(m_driver->notices().join("").contains("transparency"));
        QVERIFY(!m_driver->window().easel().isStroking());
        undoSteps(1);
    }

    void aSelectionIsCopiedOrMoved_data() {
        QTest::addColumn<bool>("moves");
        QTest::newRow("copy and paste") << false;
        QTest::newRow("transform") << true;
    }

    void aSelectionIsCopiedOrMoved() {
        QFETCH(bool, moves);
        selectBox(-0.8, 0.3, -0.2, -0.3);
        m_driver->key(moves ? Qt::Key_T : Qt::Key_C, Qt::ControlModifier);
        m_driver->waitForJobs();
        if (!moves)
            m_driver->key(Qt::Key_V, Qt::ControlModifier);
        m_driver->drag(at(-0.5, 0), at(0.5, 0));
        m_driver->key(Qt::Key_Return);
        QVERIFY(!m_driver->document().selection);
        COMPARE_COLOUR(shown(0.5, 0.2), pureRed, 1);
        COMPARE_COLOUR(shown(0.5, 0.4), wallGrey, 1);
        COMPARE_COLOUR(shown(-0.5, 0.4), pureRed, 1);
        COMPARE_COLOUR(shown(-0.5, 0), moves ? wallGrey : pureRed, 1);
        undoSteps(2);
    }

    void aCutIsOneStepAndCanBePasted() {
        selectBox(-0.8, 0.3, -0.2, -0.3);
        m_driver->key(Qt::Key_X, Qt::ControlModifier);
        m_driver->waitForJobs();
        COMPARE_COLOUR(shown(-0.5, 0), wallGrey, 1);
        m_driver->key(Qt::Key_V, Qt::ControlModifier);
        m_driver->drag(at(-0.5, 0), at(0.5, 0));
        m_driver->key(Qt::Key_Return);
        COMPARE_COLOUR(shown(0.5, 0.2), pureRed, 1);
        COMPARE_COLOUR(shown(-0.5, 0.4), pureRed, 1);
        COMPARE_COLOUR(shown(-0.5, 0), wallGrey, 1);
        undoSteps(3);
    }

    void aLockedLayerIsNotCut() {
        m_driver->run("lockLayer");
        m_driver->key(Qt::Key_X, Qt::ControlModifier);
        m_driver->waitForJobs();
        QVERIFY(m_driver->notices().join("").contains("Unlock it"));
        undoSteps(1);
    }

    void anImageFromAnotherProgramIsPasted() {
        QImage image(40, 40, QImage::Format_RGB32);
        image.fill(pureBlue);
        QGuiApplication::clipboard()->setImage(image);
        m_driver->key(Qt::Key_V, Qt::ControlModifier);
        m_driver->waitForJobs();
        m_driver->clickButton("Apply");
        COMPARE_COLOUR(shown(0.2, 0.2), pureBlue, 1);
        undoSteps(1);
    }

    void anExternalEditComesBackFromItsOwnCamera() {
        // The editor only notes which file it was given.
        const Path note = m_driver->folder() / "given";
        const Path script = m_driver->folder().write("editor.sh", "ln -s \"$1\" '" + toUtf8(note) + "'");
        QSettings().setValue("externalEditor/program", "sh \"" + toQString(script) + "\"");
        QSettings().setValue("externalEditor/longestSide", 1024);
        m_driver->answerWithButton("Edit");
        m_driver->run("editExternally");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(toQString(note)), patience);
        const Path file = std::filesystem::read_symlink(note);
        const Image original = readImage(file);
        QCOMPARE(original.type(), SampleType::Short);
        const ivec2 spot =
            toVector(at(0.5, 0.5)) * (static_cast<double>(original.size().x) / m_driver->viewport().width());
        const ViewBookmark home = m_driver->navigator().state();
        m_driver->drag(at(0, 0), at(0.2, 0.1), Qt::MiddleButton);

        for (const QColor& colour : {pureBlue, pureGreen}) {
            Image edited = converted(original, SampleType::Byte);
            for (int i = 0; i < 60 * 60; ++i)
                edited.setPixel(spot - 30 + ivec2(i % 60, i / 60), {toVector(colour), 1});
            const bool duringStroke = colour == pureBlue;
            if (duringStroke) {
                m_driver->run("brush");
                m_driver->mouse(QTest::MousePress, at(0.5, -0.5));
            }
            writeImage(edited, file);
            if (duringStroke) {
                QTest::qWait(1000);
                m_driver->waitForJobs();
                m_driver->mouse(QTest::MouseRelease, at(0.5, -0.5));
                COMPARE_COLOUR(shown(0.5, -0.5), pureGreen, 1);
            }
            QTRY_COMPARE_WITH_TIMEOUT(shown(0.5, 0.5), colour, patience);
            QCOMPARE(m_driver->document().layers.size(), m_start.layers.size() + 1);
        }
        QCOMPARE(m_driver->document().layers.back().pixels.at({}).texel({64, 128}).a, 0);
        m_driver->navigator().setState(home);
        undoSteps(3);

        const Path own = file.parent_path() / "view.xcf";
        writeFile(own, "layers");
        m_driver->editor().open(m_start, "wall");
        QTRY_VERIFY_WITH_TIMEOUT(!std::filesystem::exists(file), patience);
        QVERIFY(std::filesystem::remove(own));
        std::filesystem::remove(file.parent_path());
    }

    void anOpenedDocumentIsPaintedOnItsPixels() {
        m_driver->run("addWhiteMask");
        QVERIFY(m_driver->editor().editsMask());
        m_driver->editor().open(m_driver->document(), "masked");
        QVERIFY(!m_driver->editor().editsMask());
    }
};

SPOLVERO_WINDOW_TEST_MAIN(ToolsWindowTest)
#include "tools_window_test.moc"
