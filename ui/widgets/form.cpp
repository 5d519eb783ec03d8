#include "widgets/form.h"

#include "theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>
#include <QWheelEvent>

namespace spolvero {
namespace {

/// Leaves the wheel to the panel, so that scrolling past a choice does not change it.
class Choice : public QComboBox {
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

QPushButton* actionButton(QAction* action) {
    auto* button = new QPushButton;
    button->setFocusPolicy(Qt::TabFocus);
    button->setAutoDefault(false);
    const auto follow = [button, action] {
        button->setText(action->text());
        button->setIcon(action->icon());
        button->setToolTip(action->toolTip());
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

Form::Form() : m_column(new QVBoxLayout(this)) {
    m_column->setContentsMargins(10, 6, 10, 8);
    m_column->setSpacing(4);
    m_column->addStretch(0);
    connect(this, &Form::edited, this, &Form::refresh);
}

void Form::addWidget(QWidget* widget, int stretch) {
    m_column->insertWidget(m_column->count() - 1, widget, stretch);
}

QLabel* Form::addHeading(const QString& text) {
    QLabel* label = plainLabel(text, "heading");
    label->setIndent(0);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    addWidget(label);
    return label;
}

QLabel* Form::addHint(const QString& text) {
    QLabel* label = plainLabel(text, "hint");
    label->setWordWrap(true);
    addWidget(label);
    return label;
}

Form* Form::addGroup() {
    auto* group = new Form;
    group->m_column->setContentsMargins({});
    group->m_column->itemAt(0)->spacerItem()->changeSize(0, 0);
    addWidget(group);
    connect(this, &Form::refreshing, group, &Form::refresh);
    connect(group, &Form::edited, this, &Form::edited);
    connect(group, &Form::finished, this, &Form::finished);
    return group;
}

Form* Form::addFold(const QString& heading) {
    auto* button = new QToolButton;
    button->setProperty("role", "heading");
    button->setText(heading);
    button->setIcon(themeIcon("right"));
    button->setIconSize({12, 12});
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    addWidget(button);
    Form* group = addGroup();
    group->hide();
    connect(button, &QToolButton::clicked, group, [button, group] {
        group->setVisible(group->isHidden());
        button->setIcon(themeIcon(group->isHidden() ? "right" : "down"));
    });
    return group;
}

ValueSlider* Form::addSlider(const Field& field, const SliderRange& range, const Binding<double>& value) {
    auto* slider = new ValueSlider(field.label, range);
    describe(slider, field);
    addWidget(slider);
    follow([slider, value] { slider->setValue(value.get()); });
    connect(slider, &ValueSlider::edited, this, [this, value](double number) {
        value.set(number);
        Q_EMIT edited();
    });
    connect(slider, &ValueSlider::finished, this, &Form::finished);
    return slider;
}

QWidget* Form::addSwitch(const Field& field, const Binding<bool>& value) {
    auto* box = new QCheckBox(field.label);
    describe(box, field);
    addWidget(box);
    follow([box, value] { box->setChecked(value.get()); });
    connect(box, &QCheckBox::clicked, this, [this, value](bool on) {
        value.set(on);
        Q_EMIT edited();
        Q_EMIT finished();
    });
    return box;
}

QComboBox* Form::addChoice(const Field& field, const QStringList& choices, const Binding<int>& index) {
    auto* box = new Choice;
    box->addItems(choices);
    box->setMaxVisibleItems(16);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    describe(box, field);
    QLabel* label = plainLabel(field.label);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(label, 2);
    layout->addWidget(box, 3);
    addWidget(row);
    follow([box, index] { box->setCurrentIndex(index.get()); });
    connect(box, &QComboBox::activated, this, [this, index](int chosen) {
        index.set(chosen);
        Q_EMIT edited();
        Q_EMIT finished();
    });
    return box;
}

void Form::addRow(const QList<QWidget*>& widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets)
        row->addWidget(widget);
    m_column->insertLayout(m_column->count() - 1, row);
}

void Form::addButtons(const QList<QAction*>& actions) {
    QList<QWidget*> buttons;
    for (QAction* action : actions)
        buttons << actionButton(action);
    addRow(buttons);
}

void Form::addIconButtons(const QList<QAction*>& actions) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    for (QAction* action : actions) {
        if (!action) {
            row->addStretch();
            continue;
        }
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setIconSize({18, 18});
        row->addWidget(button);
    }
    m_column->insertLayout(m_column->count() - 1, row);
}

void Form::refresh() {
    Q_EMIT refreshing();
}

void Form::describe(QWidget* control, const Field& field) {
    control->setObjectName(field.name);
    control->setAccessibleName(field.label);
    // A click must leave the keyboard with the viewport.
    control->setFocusPolicy(Qt::TabFocus);
    if (!field.tip.isEmpty())
        control->setToolTip("<p>" + field.tip.toHtmlEscaped() + "</p>");
}

void Form::follow(const std::function<void()>& read) {
    connect(this, &Form::refreshing, this, read);
    read();
}

} // namespace spolvero
