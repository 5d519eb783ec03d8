#include "panels/welcome_view.h"

#include "conversions.h"
#include "main_window.h"
#include "project/thumbnails.h"
#include "theme.h"
#include "widgets/form.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace spolvero {
namespace {

constexpr int columnWidth = 640;

QLabel* picture(const QIcon& icon, int side) {
    auto* label = new QLabel;
    label->setPixmap(icon.pixmap(QSize(side, side), label->devicePixelRatioF()));
    return label;
}

/// A large button with an icon, a title and a line below that.
QPushButton* card(const QIcon& icon, int iconSide, QLabel* title, QLabel* detail) {
    auto* button = new QPushButton;
    button->setProperty("role", "card");
    button->setAccessibleName(title->text());
    button->setCursor(Qt::PointingHandCursor);
    button->setFocusPolicy(Qt::TabFocus);
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addStretch();
    words->addWidget(title);
    words->addWidget(detail);
    words->addStretch();
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(16, 0, 12, 0);
    row->setSpacing(14);
    row->addWidget(picture(icon, iconSide));
    row->addLayout(words, 1);
    return button;
}

QPushButton* startCard(QAction* action, const QString& icon, const QString& title, const QString& detail) {
    QLabel* explanation = plainLabel(detail, "hint");
    explanation->setWordWrap(true);
    QPushButton* button = card(themeIcon(icon), 40, plainLabel(title, "subtitle"), explanation);
    button->setObjectName(action->objectName() + "Card");
    button->setFixedHeight(104);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton* recentCard(MainWindow& window, const QString& path) {
    const QFileInfo file(path);
    const auto shortened = [&](const QString& text) {
        return window.fontMetrics().elidedText(text, Qt::ElideMiddle, columnWidth - 100);
    };
    QPushButton* button = card(thumbnailOf(toPath(path)), 40, plainLabel(shortened(file.fileName())),
                               plainLabel(shortened(QDir::toNativeSeparators(file.path())), "hint"));
    button->setObjectName("recentCard");
    button->setFixedHeight(window.fontMetrics().height() * 2 + 20);
    QObject::connect(button, &QPushButton::clicked, &window, [&window, path] { window.openFile(toPath(path)); });
    return button;
}

} // namespace

WelcomeView::WelcomeView(MainWindow& window) {
    constexpr int mostRecentFiles = 5;
    setObjectName("welcome");
    auto* content = new QWidget;
    content->setFixedWidth(columnWidth);
    (new QVBoxLayout(this))->addWidget(content, 0, Qt::AlignCenter);
    auto* column = new QVBoxLayout(content);
    column->setSpacing(6);

    auto* name = new QVBoxLayout;
    name->setSpacing(0);
    name->addWidget(plainLabel("Spolvero", "title"));
    name->addWidget(plainLabel(tr("Project photos onto 3D models, paint on them, and export the textures."), "hint"));
    auto* header = new QHBoxLayout;
    header->setSpacing(16);
    header->addWidget(picture(themeIcon("spolvero"), 72));
    header->addLayout(name, 1);
    column->addLayout(header);
    column->addSpacing(22);

    auto* starts = new QHBoxLayout;
    starts->setSpacing(10);
    starts->addWidget(startCard(window.commands().find("open"), "open", tr("Open a model"),
                                tr("OBJ, PLY, glTF, FBX, DAE or STL. You can also drop it on this window.")));
    starts->addWidget(startCard(window.commands().find("openSample"), "sample", tr("Try the sample"),
                                tr("A scan with its photos and cameras, textured in a few seconds.")));
    column->addLayout(starts);

    const QStringList recent = window.recentFiles().paths().mid(0, mostRecentFiles);
    column->addSpacing(12);
    if (!recent.isEmpty())
        column->addWidget(plainLabel(tr("Recent files"), "heading"));
    for (const QString& path : recent)
        column->addWidget(recentCard(window, path));
    column->addSpacing(30);
}

} // namespace spolvero
