#include "tools/brush_fields.h"

#include "base/error.h"
#include "conversions.h"
#include "dialogs/file_choosers.h"
#include "dialogs/messages.h"
#include "io/image_file.h"
#include "io/tip_file.h"
#include "main_window.h"
#include "paint/brush_footing.h"
#include "paint/brush_tip.h"
#include "panels/projection_fields.h"
#include "render/easel.h"
#include "tools/brush_settings.h"
#include "viewport/viewport.h"
#include "widgets/curve_editor.h"
#include "widgets/form.h"

#include <QComboBox>
#include <QCoreApplication>

namespace spolvero {
namespace {

class BrushFields : public QObject {
    Q_DECLARE_TR_FUNCTIONS(BrushFields)

public:
    BrushFields(Form& form, MainWindow& window, QString prefix, bool keepsInSight)
        : QObject(&form), m_window(window), m_settings(window.brush()), m_brush(m_settings.binding()),
          m_prefix(std::move(prefix)) {
        addSize(form);
        QWidget* hardness =
            addShare(form, "Hardness", tr("Hardness"), tr("How much of the round tip is solid."), 0, &Brush::hardness);
        connect(&form, &Form::refreshing, this, [this, hardness] { hardness->setEnabled(!m_settings.brush().tip); });
        addShare(form, "Opacity", tr("Opacity"), tr("The most that one stroke can cover."), 1, &Brush::opacity);
        addShare(form, "Flow", tr("Flow"), tr("What each pass lays down. Passes within a stroke build up."), 1,
                 &Brush::flow);
        form.addSlider({m_prefix + "Stabiliser", tr("Stabiliser"),
                        tr("The brush trails the pointer on a string of this length, which steadies a line.")},
                       {0, 200, tr(" px")}, bindNumber(m_brush, &Brush::stabiliser));
        if (!keepsInSight) {
            addSymmetryFields(form, window, m_prefix);
            form.addSwitch({m_prefix + "Through", tr("Paint through"),
                            tr("Reaches all surface under the brush: the far side too, and what is hidden behind.")},
                           bindMember(m_brush, &Brush::paintsThrough));
        }
        addTip(*form.addFold(tr("Tip")));
        addPen(*form.addFold(tr("Pen")));
        addReach(*form.addFold(tr("Angle and visibility")));
    }

private:
    QWidget* addShare(Form& form, const char* name, const QString& label, const QString& tip, double least,
                      float Brush::* member, double most = 100) {
        return form.addSlider({m_prefix + name, label, tip}, {least, most, "%"}, bindNumber(m_brush, member, percent));
    }

    void addSize(Form& form) {
        m_sizeRow = form.addGroup();
        QWidget* onScreen = m_sizeRow->addSlider(
            {m_prefix + "Size", tr("Size"), tr("The brush's diameter on the screen.")},
            {2 * BrushSettings::smallestRadius, 2 * BrushSettings::largestRadius, tr(" px"), 0, true},
            bindNumber(m_brush, &Brush::radius, 0.5));
        connect(&m_window.editor(), &Editor::opened, this, &BrushFields::fitWorldSizeToModel);
        connect(m_sizeRow, &Form::refreshing, this, [this, onScreen] {
            onScreen->setVisible(m_settings.brush().worldRadius == 0);
            if (m_worldSize)
                m_worldSize->setVisible(onScreen->isHidden());
        });
    }

    void fitWorldSizeToModel() {
        const double across = 2 * m_window.viewport().navigator().sceneRadius();
        const int decimals = std::clamp(4 - static_cast<int>(std::floor(std::log10(across))), 0, 12);
        delete m_worldSize;
        m_worldSize = m_sizeRow->addGroup();
        m_worldSize->addSlider({m_prefix + "WorldSize", tr("Size"), tr("The brush's diameter in the model's units.")},
                               {across / 2000, across / 2, tr(" units"), decimals, true},
                               bindNumber(m_brush, &Brush::worldRadius, 0.5));
        m_sizeRow->refresh();
    }

    /// The brush stays as large as it is at the middle of the model.
    void measureOnModel(bool onModel) {
        Viewport& viewport = m_window.viewport();
        double scale = viewport.navigator().scale() / viewport.navigator().sceneRadius();
        viewport.useEasel([&](Easel& easel) {
            easel.use([&](const PaintContext& context) {
                if (const std::optional<float> usual = usualPixelsPerUnit(context))
                    scale = *usual / viewport.pixelRatio();
            });
        });
        Brush brush = m_settings.brush();
        if (brush.worldRadius > 0)
            brush.radius = static_cast<float>(brush.worldRadius * scale);
        brush.worldRadius = onModel ? static_cast<float>(brush.radius / scale) : 0;
        m_settings.setBrush(brush);
    }

    void addTip(Form& form) {
        addTipChoice(form);
        form.addChoice({m_prefix + "SizeUnit", tr("Size on"), tr("On the model, the brush grows as you zoom in.")},
                       {tr("The screen"), tr("The model")},
                       {[this] { return m_settings.brush().worldRadius > 0 ? 1 : 0; },
                        [this](int choice) { measureOnModel(choice == 1); }});
        addShare(form, "Spacing", tr("Spacing"),
                 tr("From dab to dab, as a share of the size. 0 draws an unbroken line."), 0, &Brush::spacing, 300);
        addShare(form, "Roundness", tr("Roundness"), tr("The tip's height over its width."), 5, &Brush::roundness);
        form.addSlider({m_prefix + "Angle", tr("Angle")}, {-180, 180, "°"}, bindNumber(m_brush, &Brush::angle, degree));
        form.addChoice({m_prefix + "AngleSource", tr("Turns with")},
                       {tr("Nothing"), tr("The stroke"), tr("The pen's tilt")},
                       bindIndex(m_brush, &Brush::angleSource));
        addShare(form, "Scatter", tr("Scatter"), tr("How far a dab may stray, as a share of the size."), 0,
                 &Brush::scatter, 300);
        addShare(form, "SizeJitter", tr("Size jitter"), {}, 0, &Brush::sizeJitter);
        addShare(form, "AngleJitter", tr("Angle jitter"), {}, 0, &Brush::angleJitter);
        addShare(form, "OpacityJitter", tr("Opacity jitter"), {}, 0, &Brush::opacityJitter);
        addShare(form, "Grain", tr("Grain"), tr("Breaks the paint up, as paper does."), 0, &Brush::grain);
    }

    void addTipChoice(Form& form) {
        m_tips = generatedTips();
        m_tips.insert(m_tips.begin(), nullptr);
        m_tipChoice = form.addChoice({m_prefix + "Tip", tr("Shape")}, {tr("Round"), tr("From an Image…")},
                                     {[this] { return listCurrentTip(); }, [this](int index) { chooseTip(index); }});
        m_tipChoice->setIconSize({20, 20});
        for (int index = 1; index < std::ssize(m_tips); ++index)
            showTip(index);
    }

    void showTip(int index) {
        const QImage picture = toQImage(imageOfTip(*m_tips[index]));
        m_tipChoice->insertItem(index, QPixmap::fromImage(picture.scaledToWidth(40, Qt::SmoothTransformation)),
                                toQString(m_tips[index]->name));
    }

    int listCurrentTip() {
        const SharedTip& tip = m_settings.brush().tip;
        const auto index = static_cast<int>(std::ranges::find(m_tips, tip) - m_tips.begin());
        if (index == std::ssize(m_tips) && m_tipChoice) {
            m_tips.push_back(tip);
            showTip(index);
        }
        return index;
    }

    void chooseTip(int index) {
        const Binding<SharedTip> tip = bindMember(m_brush, &Brush::tip);
        if (index < std::ssize(m_tips))
            return tip.set(m_tips[index]);
        const std::optional<Path> path = chooseFile(&m_window, tr("Choose an Image for the Tip"), "brushTip",
                                                    {nameFilter(tr("Images"), readableImageExtensions())});
        try {
            if (path)
                tip.set(readTip(*path));
        } catch (const Error& error) {
            showError(&m_window, error.what());
        }
    }

    void addPen(Form& form) {
        struct Response {
            QString name;
            QString label;
            bool Brush::* isOn;
            std::vector<vec2> Brush::* curve;
        };
        const std::array responses{
            Response{"Size", tr("Pressure sets size"), &Brush::pressureScalesRadius, &Brush::radiusCurve},
            Response{"Opacity", tr("Pressure sets opacity"), &Brush::pressureScalesOpacity, &Brush::opacityCurve},
            Response{"Flow", tr("Pressure sets flow"), &Brush::pressureScalesFlow, &Brush::flowCurve}};
        for (const Response& response : responses) {
            const Binding<bool> isOn = bindMember(m_brush, response.isOn);
            form.addSwitch({m_prefix + "Pressure" + response.name, response.label}, isOn);
            QWidget* curve = addCurve(form,
                                      {m_prefix + response.name + "Curve", response.label,
                                       tr("From a light touch at the left to full pressure at the right.")},
                                      bindMember(m_brush, response.curve));
            curve->setFixedHeight(96);
            connect(&form, &Form::refreshing, curve, [curve, isOn] { curve->setVisible(isOn.get()); });
        }
        addShare(form, "TiltWidening", tr("Tilt widens by"), tr("How much the brush grows when the pen lies low."), 0,
                 &Brush::tiltWidening, 400);
    }

    void addReach(Form& form) {
        Form* rules = form.addGroup();
        addSurfaceFields(*rules, m_prefix, surfaceBindings(m_brush));
        connect(&form, &Form::refreshing, rules,
                [this, rules] { rules->setEnabled(!m_settings.brush().paintsThrough); });
    }

    MainWindow& m_window;
    BrushSettings& m_settings;
    Binding<Brush> m_brush;
    QString m_prefix;
    Form* m_sizeRow = nullptr;
    Form* m_worldSize = nullptr;
    QComboBox* m_tipChoice = nullptr;
    std::vector<SharedTip> m_tips; // as m_tipChoice lists them
};

} // namespace

void addBrushFields(Form& form, MainWindow& window, const QString& prefix, bool keepsInSight) {
    Form* group = form.addGroup();
    new BrushFields(*group, window, prefix, keepsInSight);
    QObject::connect(&window.brush(), &BrushSettings::changed, group, &Form::refresh);
    group->refresh();
}

} // namespace spolvero
