#include "tools/painting.h"

#include "conversions.h"
#include "main_window.h"
#include "panels/projection_fields.h"
#include "tools/brush_tool.h"
#include "tools/toolbox.h"
#include "widgets/colour_picker.h"
#include "widgets/form.h"

#include <QCoreApplication>

namespace spolvero {
namespace {

class PickerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PickerTool)

public:
    PickerTool(MainWindow& window, BrushSettings& settings, Tool* brush)
        : m_window(window), m_settings(settings), m_brush(brush) {}

    QString hint() const override { return tr("Click the model to take its colour, without the lighting"); }
    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override { pickColour(m_window, m_settings, pointer.position); }
    void release(const Pointer&) override { m_window.toolbox().select(m_brush); }

private:
    MainWindow& m_window;
    BrushSettings& m_settings;
    Tool* m_brush;
};

class BrushForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(BrushForm)

public:
    explicit BrushForm(BrushSettings& settings) {
        const Binding<Brush> brush{[&settings] { return settings.brush(); },
                                   [&settings](const Brush& changed) { settings.setBrush(changed); }};
        connect(&settings, &BrushSettings::changed, this, &Form::refresh);

        addWidget(m_colour);
        connect(m_colour, &ColourPicker::edited, this,
                [&settings](const QColor& colour) { settings.setColour(toVector(colour)); });
        connect(this, &Form::refreshing, this, [this, brush] { m_colour->setColour(toColour(brush.get().colour)); });

        addSlider({"brushSize", tr("Size"), tr("The brush's diameter on the screen. Keys: [ and ]")},
                  {2 * BrushSettings::smallestRadius, 2 * BrushSettings::largestRadius, tr(" px"), 0, true},
                  bindNumber(brush, &Brush::radius, 0.5));
        addSlider({"brushHardness", tr("Hardness"), tr("How much of the brush is solid. Keys: Shift+[ and Shift+]")},
                  {0, 100, "%"}, bindNumber(brush, &Brush::hardness, percent));
        addSlider({"brushOpacity", tr("Opacity"), tr("The most that one stroke can cover.")}, {1, 100, "%"},
                  bindNumber(brush, &Brush::opacity, percent));
        addSlider({"brushFlow", tr("Flow"), tr("What each pass lays down. Passes within a stroke build up.")},
                  {1, 100, "%"}, bindNumber(brush, &Brush::flow, percent));
        addSwitch({"pressureFlow", tr("Pen pressure sets flow")}, bindMember(brush, &Brush::pressureScalesFlow));
        addSwitch({"pressureSize", tr("Pen pressure sets size")}, bindMember(brush, &Brush::pressureScalesRadius));
        addSurfaceFields(*addFold(tr("Angle and visibility")), "brush", surfaceBindings(brush));
        refresh();
    }

    void showColour(bool shown) { m_colour->setVisible(shown); }

private:
    ColourPicker* m_colour = new ColourPicker;
};

struct Painting {
    Q_DECLARE_TR_FUNCTIONS(Painting)

public:
    static void addTools(MainWindow& window, BrushSettings& settings) {
        auto* form = new BrushForm(settings);
        const auto addBrush = [&](BrushTool::Mode mode, const Command& command) {
            auto tool = std::make_unique<BrushTool>(window, settings, mode);
            BrushTool* added = tool.get();
            QObject::connect(added, &BrushTool::activated, form,
                             [form, mode] { form->showColour(mode == BrushTool::Mode::Paint); });
            window.toolbox().add(std::move(tool), command, form);
            return added;
        };
        Tool* brush =
            addBrush(BrushTool::Mode::Paint, {.name = "brush", .text = tr("Brush"), .icon = "brush", .shortcuts = "B"});
        addBrush(BrushTool::Mode::Erase, {.name = "eraser", .text = tr("Eraser"), .icon = "eraser", .shortcuts = "E"});
        addBrush(BrushTool::Mode::Mask, {.name = "maskBrush",
                                         .text = tr("Mask Brush"),
                                         .icon = "mask",
                                         .shortcuts = "M",
                                         .tip = tr("Hides the active layer where you paint, without erasing it.")});
        window.toolbox().add(std::make_unique<PickerTool>(window, settings, brush),
                             {.name = "picker", .text = tr("Colour Picker"), .icon = "picker", .shortcuts = "P"});
    }

    static void addBrushKeys(Commands& commands, BrushSettings& settings) {
        const auto add = [&](const QString& name, const QString& text, const QString& keys, float growth,
                             float hardening) {
            commands.add(
                {.name = name, .text = text, .place = Place::EditBrush, .shortcuts = keys, .run = [=, &settings] {
                     Brush brush = settings.brush();
                     brush.radius *= growth;
                     brush.hardness += hardening;
                     settings.setBrush(brush);
                 }});
        };
        add("largerBrush", tr("Larger Brush"), "]", 1.2F, 0);
        add("smallerBrush", tr("Smaller Brush"), "[", 1 / 1.2F, 0);
        add("harderBrush", tr("Harder Brush"), "}", 1, 0.1F);
        add("softerBrush", tr("Softer Brush"), "{", 1, -0.1F);
    }
};

} // namespace

void addPainting(MainWindow& window) {
    Painting::addTools(window, window.brush());
    Painting::addBrushKeys(window.commands(), window.brush());
}

} // namespace spolvero
