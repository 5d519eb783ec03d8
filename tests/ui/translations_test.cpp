#include "ui/support/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QMenu>
#include <QRegularExpression>
#include <QTranslator>

using namespace spolvero;
using namespace spolvero::test;

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyMenuItemIsTranslated_data() {
        QTest::addColumn<QString>("letters");
        QTest::newRow("ja") << "[\\p{Han}\\p{Hiragana}\\p{Katakana}]";
        QTest::newRow("ru") << "\\p{Cyrillic}";
    }

    void everyMenuItemIsTranslated() {
        QFETCH(QString, letters);
        QTranslator catalogue;
        QVERIFY(catalogue.load(QString(":/translations/spolvero_") + QTest::currentDataTag()));
        QApplication::installTranslator(&catalogue);
        WindowDriver driver;
        int items = 0;
        QStringList english;
        for (const QMenu* menu : driver.window().findChildren<QMenu*>()) {
            for (const QAction* item : menu->actions()) {
                ++items;
                if (item->text().contains(QRegularExpression("[a-z]{3}")) &&
                    !item->text().contains(QRegularExpression(letters)))
                    english << item->text();
            }
        }
        QVERIFY(items > 100);
        QCOMPARE(english.join(", "), QString());
    }
};

SPOLVERO_WINDOW_TEST_MAIN(TranslationsTest)
#include "translations_test.moc"
