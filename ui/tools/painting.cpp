#include "tools/painting.h"

#include "base/error.h"
#include "conversions.h"
#include "io/stroke_file.h"
#include "main_window.h"
#include "panels/colour_panel.h"
#include "panels/presets_panel.h"
#include "tools/brush_fields.h"
#include "tools/brush_tool.h"
#include "tools/symmetry_overlay.h"
#include "tools/toolbox.h"
#include "widgets/form.h"

#include <QCoreApplication>
#include <QSettings>

namespace spolvero {
namespace {

class PickerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PickerTool)

public:
    PickerTool(MainWindow& window, Tool* brush) : m_window(window), m_brush(brush) {}

    QString hint() const override { return tr("Click the model to take its colour, without the lighting"); }
    bool worksInUvView() const override { return true; }
    void press(const Pointer& pointer) override { drag(pointer); }
    void drag(const Pointer& pointer) override { pickColour(m_window, pointer.position); }
    void release(const Pointer&) override { m_window.toolbox().select(m_brush); }

private:
    MainWindow& m_window;
    Tool* m_brush;
};

class BrushForm : public Form {
public:
    explicit BrushForm(MainWindow& window) : m_channels(addGroup()) {
        m_values = addChannelFields(*m_channels, window, "brush");
        addBrushFields(*this, window, "brush");
    }

    void showFor(BrushTool::Mode mode) {
        m_channels->setVisible(mode != BrushTool::Mode::Mask);
        m_values->setVisible(mode == BrushTool::Mode::Paint);
    }

private:
    Form* m_channels;
    Form* m_values = nullptr;
};

struct Painting {
    Q_DECLARE_TR_FUNCTIONS(Painting)

public:
    static void addTools(MainWindow& window) {
        auto* form = new BrushForm(window);
        const auto addBrush = [&](BrushTool::Mode mode, const Command& command) {
            auto tool = std::make_unique<BrushTool>(window, mode);
            BrushTool* added = tool.get();
            QObject::connect(added, &BrushTool::activated, form, [form, mode] { form->showFor(mode); });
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
        window.toolbox().add(std::make_unique<PickerTool>(window, brush),
                             {.name = "picker", .text = tr("Colour Picker"), .icon = "picker", .shortcuts = "P"});
    }

    static void addBrushKeys(Commands& commands, BrushSettings& settings) {
        const auto add = [&](const QString& name, const QString& text, const QString& keys, float growth,
                             float hardening) {
            commands.add(
                {.name = name, .text = text, .place = Place::EditBrush, .shortcuts = keys, .run = [=, &settings] {
                     Brush brush = settings.brush();
                     brush.hardness += hardening;
                     settings.setBrush(brush);
                     settings.scaleSize(growth);
                 }});
        };
        add("largerBrush", tr("Larger Brush"), "]", 1.2F, 0);
        add("smallerBrush", tr("Smaller Brush"), "[", 1 / 1.2F, 0);
        add("harderBrush", tr("Harder Brush"), "}", 1, 0.1F);
        add("softerBrush", tr("Softer Brush"), "{", 1, -0.1F);
    }
};

/// The brush and its colours last from run to run. What depends on the model lasts only as long as that.
void rememberBrush(MainWindow& window) {
    static constexpr auto brushKey = "brush/settings";
    static constexpr auto backgroundKey = "brush/background";
    BrushSettings& settings = window.brush();
    try {
        settings.setBrush(parseBrushPreset(QSettings().value(brushKey).toByteArray().toStdString(), brushKey).brush);
        settings.setBackgroundColour(toVector(QColor(QSettings().value(backgroundKey).toString())));
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): on a first run there is none
    }
    QObject::connect(&window, &MainWindow::closing, &settings, [&settings] {
        QSettings().setValue(brushKey, QByteArray::fromStdString(encodeBrushPreset({{}, settings.brush()})));
        QSettings().setValue(backgroundKey, toColour(settings.backgroundColour()).name());
    });
    QObject::connect(&window.editor(), &Editor::opened, &settings, [&settings] {
        Brush brush = settings.brush();
        brush.worldRadius = 0;
        brush.symmetry = {};
        brush.paintsThrough = false;
        settings.setBrush(brush);
        settings.setSymmetryShift(vec3(0));
    });
}

} // namespace

void addPainting(MainWindow& window) {
    rememberBrush(window);
    Painting::addTools(window);
    addSymmetryOverlay(window);
    Painting::addBrushKeys(window.commands(), window.brush());
    addColourPanel(window);
    addPresetsPanel(window);
}

} // namespace spolvero
