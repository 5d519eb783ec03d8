#include "dialogs/messages.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace spolvero {
namespace {

class Message : public QMessageBox {
    Q_DECLARE_TR_FUNCTIONS(Message)

public:
    Message(QWidget* parent, Icon icon, const QString& text) : QMessageBox(parent) {
        setIcon(icon);
        setTextFormat(Qt::PlainText);
        setText(text);
    }
};

} // namespace

void showError(QWidget* parent, const QString& message) {
    Message(parent, QMessageBox::Critical, message).exec();
}

void showList(QWidget* parent, const QString& heading, const QStringList& lines) {
    QDialog dialog(parent);
    dialog.setWindowTitle(heading);
    auto* text = new QPlainTextEdit(lines.join('\n'));
    text->setReadOnly(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(text);
    layout->addWidget(buttons);
    dialog.resize(640, 360);
    dialog.exec();
}

bool confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb) {
    Message message(parent, QMessageBox::Warning, question + "\n\n" + details);
    const QPushButton* yes = message.addButton(verb, QMessageBox::DestructiveRole);
    message.setDefaultButton(message.addButton(QMessageBox::Cancel));
    message.exec();
    return message.clickedButton() == yes;
}

UnsavedWork askAboutUnsavedWork(QWidget* parent, const QString& name, bool canSave) {
    Message message(parent, QMessageBox::Warning, Message::tr("“%1” has changes that are not saved.").arg(name));
    const QPushButton* discard = message.addButton(Message::tr("Discard"), QMessageBox::DestructiveRole);
    message.setDefaultButton(message.addButton(QMessageBox::Cancel));
    if (canSave)
        message.setDefaultButton(message.addButton(QMessageBox::Save));
    if (message.exec() == QMessageBox::Save)
        return UnsavedWork::Save;
    return message.clickedButton() == discard ? UnsavedWork::Discard : UnsavedWork::Keep;
}

} // namespace spolvero
