#include "ui/support/window_driver.h"

#include "widgets/value_slider.h"
#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolBar>
#include <QToolButton>
#include <QTranslator>

using namespace spolvero;
using namespace spolvero::test;

namespace {

/// Its text, if that does not fit.
QString clippedTextOf(const QWidget* widget) {
    const auto beyond = [&](int room, const QString& text) {
        return widget->fontMetrics().size(Qt::TextShowMnemonic, text).width() > room ? text : QString();
    };
    if (const auto* slider = qobject_cast<const ValueSlider*>(widget))
        return beyond(slider->roomForLabel(), slider->accessibleName());
    if (const auto* label = qobject_cast<const QLabel*>(widget))
        return label->wordWrap() ? QString() : beyond(label->width(), label->text());
    if (const auto* tool = qobject_cast<const QToolButton*>(widget);
        tool && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull())
        return {};
    if (const auto* box = qobject_cast<const QCheckBox*>(widget))
        return box->sizeHint().width() > box->width() ? box->text() : QString();
    if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
        return beyond(button->width() - (button->icon().isNull() ? 0 : button->iconSize().width()), button->text());
    if (const auto* choice = qobject_cast<const QComboBox*>(widget))
        return beyond(choice->width() - 30, choice->currentText());
    return {};
}

/// Shows each panel with all of it unfolded.
void findClipped(MainWindow& window, std::set<QString>& clipped) {
    for (QDockWidget* panel : window.findChildren<QDockWidget*>()) {
        panel->raise();
        for (QToolButton* fold : panel->findChildren<QToolButton*>()) {
            if (fold->property("role") == "heading" && !fold->property("unfolded").toBool()) {
                fold->setProperty("unfolded", true);
                fold->click();
            }
        }
        QTest::qWait(1);
        if (panel->findChild<QScrollArea*>()->horizontalScrollBar()->maximum() > 0)
            clipped.insert("The width of " + panel->objectName());
        for (const QWidget* widget : panel->findChildren<QWidget*>()) {
            if (widget->isVisible())
                clipped.insert(clippedTextOf(widget));
        }
    }
}

} // namespace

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

    void noLabelIsClipped_data() {
        QTest::addColumn<QString>("language");
        for (const char* language : {"en", "ja", "ru"})
            QTest::newRow(language) << language;
    }

    void noLabelIsClipped() {
        QFETCH(QString, language);
        QTranslator catalogue;
        QVERIFY(catalogue.load(":/translations/spolvero_" + language));
        QApplication::installTranslator(&catalogue);
        WindowDriver driver;
        const Path project = driver.folder() / "every.spolvero";
        copy(Path(qgetenv("SPOLVERO_TEST_DATA").toStdString()) / "version-1-every-feature.spolvero", project);
        driver.drop(project);
        std::set<QString> clipped;
        for (const Layer& layer : std::vector(driver.document().layers)) {
            driver.editor().setActiveLayer(layer.id);
            findClipped(driver.window(), clipped);
        }
        for (QAction* tool : driver.window().findChild<QToolBar*>("toolStrip")->actions()) {
            tool->trigger();
            findClipped(driver.window(), clipped);
        }
        clipped.erase(QString());
        QVERIFY2(clipped.empty(), QStringList(clipped.begin(), clipped.end()).join(" | ").toUtf8());
    }
};

SPOLVERO_WINDOW_TEST_MAIN(TranslationsTest)
#include "translations_test.moc"
