#pragma once

#include <QDialog>

class QPushButton;

namespace spolvero {

class Form;

/// A form with Cancel and one button that goes ahead. It grows and shrinks with the form's visible controls.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const QString& title, const QString& verb);

    Form& form() { return *m_form; }
    QPushButton& verbButton() { return *m_verbButton; }
    /// Waits for the user. True if they go ahead.
    bool ask();

private:
    Form* m_form;
    QPushButton* m_verbButton;
};

} // namespace spolvero
