#include "dialogs/form_dialog.h"

#include "widgets/form.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTimer>

namespace spolvero {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& verb) : QDialog(parent), m_form(new Form) {
    constexpr int usualWidth = 420;
    setWindowTitle(title);
    setFixedWidth(usualWidth);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_verbButton = buttons->addButton(verb, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_form);
    column->addWidget(buttons);
    m_verbButton->setDefault(true);
    connect(m_form, &Form::refreshing, this, [this] {
        QTimer::singleShot(0, this, [this] {
            layout()->activate();
            resize(width(), layout()->hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height());
        });
    });
}

bool FormDialog::ask() {
    m_form->refresh();
    return exec() == Accepted;
}

} // namespace spolvero
