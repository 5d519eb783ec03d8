#pragma once

#include "widgets/binding.h"
#include "widgets/value_slider.h"

class QComboBox;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace spolvero {

/// A label that never reads its text as markup. Roles are styled in resources/theme.qss.
QLabel* plainLabel(const QString& text, const char* role = "");
/// A button that follows and triggers the action.
QPushButton* actionButton(QAction* action);

struct Field {
    QString name; ///< The control's object name.
    QString label;
    QString tip;
};

/// A column of controls that are bound to their values.
class Form : public QWidget {
    Q_OBJECT

public:
    Form();

    QLabel* addHeading(const QString& text);
    QLabel* addHint(const QString& text);
    /// A form within this one, which refreshes with it.
    Form* addGroup();
    /// A group under a heading that folds it away.
    Form* addFold(const QString& heading);
    ValueSlider* addSlider(const Field& field, const SliderRange& range, const Binding<double>& value);
    QWidget* addSwitch(const Field& field, const Binding<bool>& value);
    QComboBox* addChoice(const Field& field, const QStringList& choices, const Binding<int>& index);
    void addRow(const QList<QWidget*>& widgets);
    void addButtons(const QList<QAction*>& actions);
    /// A row of icons; a null action is a gap that stretches.
    void addIconButtons(const QList<QAction*>& actions);
    void addWidget(QWidget* widget, int stretch = 0);

    /// Reads every value again. Happens by itself after each edit made here.
    void refresh();

Q_SIGNALS:
    void refreshing();
    /// The user has changed a value here or in a group.
    void edited();
    /// The user has let go of a control.
    void finished();

private:
    void describe(QWidget* control, const Field& field);
    void follow(const std::function<void()>& read);

    QVBoxLayout* m_column;
};

} // namespace spolvero
