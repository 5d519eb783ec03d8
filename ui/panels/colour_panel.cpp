#include "panels/colour_panel.h"

#include "conversions.h"
#include "main_window.h"
#include "theme.h"
#include "tools/brush_settings.h"
#include "widgets/colour_grid.h"
#include "widgets/colour_picker.h"
#include "widgets/form.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QLabel>
#include <QPainter>
#include <QSettings>

namespace spolvero {
namespace {

constexpr auto recentKey = "brush/recentColours";
constexpr size_t mostSwatches = 20 * ColourGrid::columns;

/// The brush's colour lying on the one in reserve.
class ColourPair : public QAbstractButton {
public:
    ColourPair(BrushSettings& settings, QAction* swap) : m_settings(settings) {
        setObjectName("colourPair");
        setFocusPolicy(Qt::NoFocus);
        setFixedHeight(62);
        setAccessibleName(swap->text());
        setToolTip(swap->toolTip());
        connect(swap, &QAction::changed, this, [this, swap] { setToolTip(swap->toolTip()); });
        connect(this, &QAbstractButton::clicked, swap, &QAction::trigger);
        connect(&settings, &BrushSettings::changed, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colours::disabledText, 1));
        const QRectF whole = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
        painter.setBrush(toColour(m_settings.backgroundColour()));
        painter.drawRoundedRect(whole.adjusted(32, 26, 0, 0), 4, 4);
        painter.setBrush(toColour(m_settings.brush().colour));
        painter.drawRoundedRect(whole.adjusted(0, 0, -22, -18), 4, 4);
    }

private:
    BrushSettings& m_settings;
};

class ColourPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(ColourPanel)

public:
    explicit ColourPanel(MainWindow& window) : m_editor(window.editor()), m_settings(window.brush()) {
        Commands& commands = window.commands();
        QAction* swap = commands.add({.name = "swapColours",
                                      .text = tr("Swap Colours"),
                                      .place = Place::EditBrush,
                                      .shortcuts = "X",
                                      .run = [this] { m_settings.swapColours(); }});
        QAction* keep = commands.add({.name = "addSwatch",
                                      .text = tr("Add a Swatch"),
                                      .place = Place::EditBrush,
                                      .icon = "add",
                                      .tip = tr("Keeps the brush's colour in the project."),
                                      .enabled = [this] { return m_editor.document().swatches.size() < mostSwatches; },
                                      .run = [this] { addSwatch(); }});
        auto* picker = new ColourPicker;
        picker->addBeside(new ColourPair(m_settings, swap));
        auto* buttons = new Form;
        buttons->layout()->setContentsMargins({});
        buttons->addIconButtons({commands.find("picker"), keep, nullptr});
        picker->addBeside(buttons);
        addWidget(picker);
        addGrid(tr("Recent"), m_recent);
        addGrid(tr("Kept"), m_swatches);

        const auto showColour = [this, picker] { picker->setColour(toColour(m_settings.brush().colour)); };
        connect(picker, &ColourPicker::edited, this, &ColourPanel::choose);
        connect(&m_settings, &BrushSettings::changed, this, showColour);
        connect(&m_settings, &BrushSettings::colourUsed, this, &ColourPanel::noteColour);
        connect(&m_editor, &Editor::edited, this, &ColourPanel::showSwatches);
        connect(m_swatches, &ColourGrid::rightClicked, this, &ColourPanel::removeSwatch);
        connect(&window, &MainWindow::closing, this, [this] { QSettings().setValue(recentKey, m_recentNames); });
        showColour();
        showRecent();
    }

private:
    void addGrid(const QString& title, ColourGrid* grid) {
        QLabel* label = plainLabel(title, "hint");
        const auto widthOf = [this](const QString& text) { return fontMetrics().horizontalAdvance(text); };
        label->setFixedWidth(std::max(widthOf(tr("Recent")), widthOf(tr("Kept"))) + 2);
        label->setAlignment(Qt::AlignTop);
        label->setContentsMargins(0, 2, 0, 0);
        addRow({label, grid});
        connect(grid, &ColourGrid::chosen, this, &ColourPanel::choose);
    }

    void choose(const QColor& colour) { m_settings.setColour(toVector(colour)); }

    void noteColour() {
        m_recentNames.prepend(toColour(m_settings.brush().colour).name());
        m_recentNames.removeDuplicates();
        showRecent();
    }

    void showRecent() {
        m_recentNames = m_recentNames.mid(0, ColourGrid::columns);
        m_recent->setColours(std::vector<QColor>(m_recentNames.begin(), m_recentNames.end()));
    }

    void showSwatches() {
        const std::vector<vec3>& swatches = m_editor.document().swatches;
        std::vector<QColor> shown(std::min(swatches.size(), mostSwatches));
        std::transform(swatches.begin(), swatches.begin() + std::ssize(shown), shown.begin(), toColour);
        m_swatches->setColours(std::move(shown));
    }

    void addSwatch() {
        m_editor.edit(tr("Add a Swatch"), [colour = m_settings.brush().colour](Document& next) {
            if (!std::ranges::contains(next.swatches, colour))
                next.swatches.push_back(colour);
        });
    }

    void removeSwatch(size_t index) {
        m_editor.edit(tr("Remove a Swatch"), [index](Document& next) {
            next.swatches.erase(next.swatches.begin() + static_cast<std::ptrdiff_t>(index));
        });
    }

    Editor& m_editor;
    BrushSettings& m_settings;
    QStringList m_recentNames = QSettings().value(recentKey).toStringList();
    ColourGrid* m_recent = new ColourGrid("recentColours", tr("The colours that you last painted with."));
    ColourGrid* m_swatches = new ColourGrid(
        "swatches", tr("The project's swatches. The plus button adds one, and a right click removes one."));
};

} // namespace

void addColourPanel(MainWindow& window) {
    window.addPanel("colourPanel", ColourPanel::tr("Colour"), new ColourPanel(window), DockPlace::Left);
}

} // namespace spolvero
