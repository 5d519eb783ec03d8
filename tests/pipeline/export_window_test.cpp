#include "document/export_settings.h"
#include "io/image_file.h"
#include "io/project_file.h"
#include "ui/support/wall.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QSpinBox>

using namespace spolvero;
using namespace spolvero::test;

namespace {

void typeInto(QWidget& dialog, const char* name, const QString& text) {
    auto* field = dialog.findChild<QWidget*>(name);
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(field, Qt::Key_Delete);
    QTest::keyClicks(field, text);
}

void chooseIn(QWidget& dialog, const char* name, const QString& choice) {
    auto* box = dialog.findChild<QComboBox*>(name);
    box->setCurrentText(choice);
    QCOMPARE(box->currentText(), choice);
    Q_EMIT box->activated(box->currentIndex());
}

QString listedFiles(QWidget& dialog) {
    QStringList names;
    const auto* list = dialog.findChild<QListWidget*>("exportFiles");
    for (int row = 0; row < list->count(); ++row)
        names << list->item(row)->text();
    return names.join("; ");
}

void strokeAt(WindowDriver& driver, double y) {
    driver.drag(driver.at({-0.5, y, 0}), driver.at({0.5, y, 0}));
}

} // namespace

class ExportWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void listsRemembersAndRepeats() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        strokeAt(driver, 0.5);
        const size_t steps = driver.editor().history().stateCount();
        driver.onDialog([&](QWidget& dialog) {
            typeInto(dialog, "exportPath", toQString(driver.folder() / "wall"));
            chooseIn(dialog, "exportFormat", "Textures: PNG");
            QCOMPARE(listedFiles(dialog), "wall.png (replaces an original file)");
            typeInto(dialog, "exportNames", "{nam}");
            chooseIn(dialog, "exportPreset", "Unreal Engine");
            QCOMPARE(listedFiles(dialog), "");
            QVERIFY(dialog.findChild<QLabel*>("exportSummary")->text().contains("{nam}"));
            typeInto(dialog, "exportNames", "T_{map}");
            typeInto(dialog, "exportSize", "100");
            chooseIn(dialog, "exportFormat", "Textures: Targa");
            QCOMPARE(listedFiles(dialog), "T_BaseColor.tga; T_ORM.tga");
            driver.clickButton("Export", &dialog);
        });
        driver.key(Qt::Key_E, Qt::ControlModifier);
        driver.settle();
        const Path colour = driver.folder() / "T_BaseColor.tga";
        QCOMPARE(readImage(colour).size(), ivec2(100));
        COMPARE_COLOUR(onWall(readImage(colour), 0, 0.5), pureRed, 0);
        QCOMPARE(driver.editor().history().stateCount(), steps);

        driver.run("undo");
        driver.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        driver.settle();
        COMPARE_COLOUR(onWall(readImage(colour), 0, 0.5), wallGrey, 0);

        Notices notices;
        writeProject(driver.document(), driver.folder() / "work.spolvero", notices);
        driver.drop(driver.folder() / "work.spolvero");
        driver.onDialog([&](QWidget& dialog) {
            QCOMPARE(listedFiles(dialog), "T_BaseColor.tga (replaces a file); T_ORM.tga (replaces a file)");
            QCOMPARE(dialog.findChild<QSpinBox*>("exportSize")->value(), 100);
            driver.clickButton("Export", &dialog);
        });
        driver.answerWithButton("Cancel");
        driver.run("export");
    }

    void layersGoOutAndComeBack() {
        WindowDriver driver;
        openWall(driver);
        chooseHardBrush(driver, pureRed);
        strokeAt(driver, 0.5);
        driver.answerWithFile(driver.folder() / "layers.ora");
        driver.run("export");
        driver.settle();
        driver.run("undo");
        const size_t before = driver.document().layers.size();

        driver.answerWithButton("Import");
        driver.drop(driver.folder() / "layers.ora");
        QCOMPARE(driver.document().layers.size(), before + 3);
        QCOMPARE(driver.editor().activeLayer()->name, "layers");
        COMPARE_COLOUR(driver.shown(driver.at({0, 0.5, 0})), pureRed, 1);
        driver.run("undo");
        QCOMPARE(driver.document().layers.size(), before);
    }
};

SPOLVERO_WINDOW_TEST_MAIN(ExportWindowTest)
#include "export_window_test.moc"
