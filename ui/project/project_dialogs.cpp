#include "project/project_dialogs.h"

#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/messages.h"
#include "project/thumbnails.h"
#include "widgets/form.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDateTime>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>

namespace spolvero {
namespace {

struct ProjectDialogs {
    Q_DECLARE_TR_FUNCTIONS(ProjectDialogs)
};

/// The number of the chosen answer, of which the first is the default; nothing for `refusal` or Escape.
std::optional<int> ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QStringList& answers,
                       QMessageBox::StandardButton refusal = QMessageBox::Cancel) {
    QMessageBox message(parent);
    message.setIcon(icon);
    message.setTextFormat(Qt::PlainText);
    message.setText(text);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << message.addButton(answer, QMessageBox::AcceptRole);
    message.addButton(refusal);
    message.setDefaultButton(buttons.front());
    message.exec();
    const int chosen = static_cast<int>(buttons.indexOf(message.clickedButton()));
    return chosen < 0 ? std::nullopt : std::optional(chosen);
}

QString describe(const RecoverableWork& work) {
    const QString place = work.project.empty() ? ProjectDialogs::tr("Never saved") : toQString(work.project);
    const QString time =
        QLocale().toString(QDateTime::fromSecsSinceEpoch(work.secondsSinceEpoch), QLocale::ShortFormat);
    return toQString(work.title) + (work.secondsSinceEpoch > 0 ? '\n' + place + '\n' + time : QString());
}

} // namespace

std::optional<Path> chooseProjectName(QWidget* parent, const Path& suggestion, const QString& documentName) {
    const std::string extension(projectExtension);
    QFileDialog dialog(parent, ProjectDialogs::tr("Save As"), lastFolder("project"),
                       nameFilter(ProjectDialogs::tr("Projects"), {extension}));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The extension may still be added, so the question about replacing is ours.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    dialog.selectFile(suggestion.empty() ? QFileInfo(documentName).completeBaseName() + toQString(extension)
                                         : toQString(suggestion));
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    Path path = toPath(dialog.selectedFiles().front());
    if (!looksLikeProjectFile(path))
        path += extension;
    rememberFolder("project", toQString(path));
    if (QFileInfo::exists(toQString(path)) && !confirm(parent, ProjectDialogs::tr("Replace what is already there?"),
                                                       toQString(path), ProjectDialogs::tr("Replace")))
        return std::nullopt;
    return path;
}

std::optional<bool> askWhetherToLinkPhotos(QWidget* parent, uintmax_t bytes) {
    const QString size = QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
    const std::optional<int> answer = ask(
        parent, QMessageBox::Question,
        ProjectDialogs::tr(
            "The photos take %1.\n\nEmbedded, they travel with the project and take as much memory while it is open. "
            "Linked, they stay where they are and are needed only to bake again.")
            .arg(size),
        {ProjectDialogs::tr("Embed"), ProjectDialogs::tr("Link")});
    return answer ? std::optional(*answer == 1) : std::nullopt;
}

Conflict askAboutConflict(QWidget* parent, const QString& name) {
    const std::optional<int> answer = ask(parent, QMessageBox::Warning,
                                          ProjectDialogs::tr("“%1” was changed by another window or program since it "
                                                             "was opened here.\n\nOverwriting it loses those changes.")
                                              .arg(name),
                                          {ProjectDialogs::tr("Save As…"), ProjectDialogs::tr("Overwrite")});
    return answer ? static_cast<Conflict>(*answer) : Conflict::Cancel;
}

bool offerToSaveSalvage(QWidget* parent, const QString& name, const Notices& damage) {
    constexpr int mostLines = 12;
    QStringList lines = toQStrings(damage);
    if (lines.size() > mostLines)
        lines = lines.mid(0, mostLines) << "…";
    const QString text = ProjectDialogs::tr("“%1” is damaged.\n\n%2\n\nEverything else is open. The file is left as it "
                                            "is, so save this under another name.");
    return ask(parent, QMessageBox::Warning, text.arg(name, lines.join('\n')), {ProjectDialogs::tr("Save As…")},
               QMessageBox::Close)
        .has_value();
}

std::optional<RecoverableWork> chooseWorkToRecover(QWidget* parent, std::vector<RecoverableWork> found) {
    QDialog dialog(parent);
    dialog.setWindowTitle(ProjectDialogs::tr("Recover Unsaved Work"));
    auto* list = new QListWidget;
    list->setIconSize({72, 72});
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const RecoverableWork& work : found) {
        QIcon picture = thumbnailOf(work.journal);
        picture.addPixmap(picture.pixmap(list->iconSize()), QIcon::Selected); // Not tinted.
        list->addItem(new QListWidgetItem(picture, describe(work)));
    }
    list->setCurrentRow(0);

    auto* buttons = new QDialogButtonBox;
    buttons->addButton(ProjectDialogs::tr("Recover"), QDialogButtonBox::AcceptRole)->setDefault(true);
    buttons->addButton(ProjectDialogs::tr("Later"), QDialogButtonBox::RejectRole);
    const QPushButton* discard = buttons->addButton(ProjectDialogs::tr("Discard…"), QDialogButtonBox::DestructiveRole);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(discard, &QPushButton::clicked, &dialog, [&] {
        const int row = list->currentRow();
        if (!confirm(&dialog, ProjectDialogs::tr("Discard this unsaved work for good?"), describe(found.at(row)),
                     ProjectDialogs::tr("Discard")))
            return;
        discardRecoverableWork(found[row]);
        found.erase(found.begin() + row);
        delete list->takeItem(row);
        if (found.empty())
            dialog.reject();
    });

    auto* layout = new QVBoxLayout(&dialog);
    layout->setContentsMargins(18, 18, 18, 14);
    layout->setSpacing(12);
    layout->addWidget(plainLabel(ProjectDialogs::tr("Spolvero stopped before this work was saved.")));
    layout->addWidget(list);
    layout->addWidget(buttons);
    dialog.resize(560, 340);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    return found.at(list->currentRow());
}

} // namespace spolvero
