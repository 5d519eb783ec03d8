#include "theme.h"

#include <QApplication>
#include <QFile>
#include <QPainter>
#include <QProxyStyle>

namespace spolvero {
namespace {

class Style : public QProxyStyle {
public:
    Style() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override {
        // Alt belongs to navigation: tapping it must not move the focus to the menu bar.
        if (hint == SH_MenuBar_AltKeyNavigation || hint == SH_DialogButtonBox_ButtonsHaveIcons ||
            hint == SH_UnderlineShortcut || hint == SH_EtchDisabledText || hint == SH_ComboBox_Popup)
            return 0;
        return QProxyStyle::styleHint(hint, option, widget, result);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override {
        static const QHash<StandardPixmap, QString> ours{{SP_MessageBoxCritical, "warning"},
                                                         {SP_MessageBoxWarning, "warning"},
                                                         {SP_MessageBoxQuestion, "help"},
                                                         {SP_MessageBoxInformation, "help"},
                                                         {SP_TitleBarCloseButton, "close"},
                                                         {SP_DockWidgetCloseButton, "close"},
                                                         {SP_ArrowBack, "left"},
                                                         {SP_ArrowForward, "right"},
                                                         {SP_FileDialogToParent, "up"},
                                                         {SP_FileDialogNewFolder, "add"},
                                                         {SP_DirIcon, "open"},
                                                         {SP_FileIcon, "file"}};
        return ours.contains(icon) ? themeIcon(ours[icon]) : QProxyStyle::standardIcon(icon, option, widget);
    }

    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption*) const override {
        QPixmap result = pixmap;
        if (mode == QIcon::Disabled) {
            QPainter painter(&result);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(result.rect(), QColor(0, 0, 0, 80));
        }
        return result;
    }
};

QPalette darkPalette() {
    QPalette palette(colours::control, colours::panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, colours::text);
        palette.setColor(QPalette::Disabled, role, colours::disabledText);
    }
    palette.setColor(QPalette::Base, colours::well);
    palette.setColor(QPalette::AlternateBase, colours::panel);
    palette.setColor(QPalette::Highlight, colours::selection);
    palette.setColor(QPalette::PlaceholderText, colours::dimText);
    palette.setColor(QPalette::Link, colours::accent);
    return palette;
}

QString styleSheet() {
    QFile file(":/theme.qss");
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll())
        .replace("@panel", colours::panel.name())
        .replace("@well", colours::well.name())
        .replace("@control", colours::control.name())
        .replace("@selection", colours::selection.name())
        .replace("@accent", colours::accent.name())
        .replace("@text", colours::text.name())
        .replace("@dimText", colours::dimText.name())
        .replace("@disabledText", colours::disabledText.name());
}

} // namespace

void applyTheme() {
    QApplication::setStyle(new Style);
    QApplication::setPalette(darkPalette());
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    qApp->setStyleSheet(styleSheet());
}

QIcon themeIcon(const QString& name) {
    return QIcon(":/icons/" + name + ".svg");
}

} // namespace spolvero
