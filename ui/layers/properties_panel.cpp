#include "conversions.h"
#include "document/adjustment.h"
#include "layers/active_layer.h"
#include "layers/layers_panel.h"
#include "main_window.h"
#include "patterns/fill_form.h"
#include "theme.h"
#include "widgets/curve_editor.h"
#include "widgets/value_fields.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDockWidget>
#include <QLabel>
#include <QPushButton>

namespace spolvero {
namespace {

class PropertiesPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(PropertiesPanel)

public:
    explicit PropertiesPanel(MainWindow& window) : m_window(window), m_editor(window.editor()) {
        QLabel* name = addHeading({});
        QLabel* hint = addHint({});
        Form* settings = addGroup();
        connect(this, &Form::refreshing, this, [this, name, hint, settings] {
            const Layer* layer = m_editor.activeLayer();
            name->setText(layer ? toQString(layer->name) : QString());
            hint->setText(layer ? tr("This layer is locked.") : tr("The settings of the active layer show here."));
            hint->setVisible(!unlockedLayer(m_editor));
            settings->setVisible(layer != nullptr);
            settings->setEnabled(unlockedLayer(m_editor) != nullptr);
        });
        addAdjustment(*addGroupWhile(*settings, [this] { return layer().adjustment != nullptr; }));
        settings->addWidget(makeFillForm(window));
        settings->addWidget(makeMaskGeneratorForm(window));
        addChannels(*addGroupWhile(*settings, [this] { return !layer().adjustment; }));

        connect(this, &Form::finished, &m_editor, &Editor::finishAdjusting);
        connect(&m_editor, &Editor::changed, this, [this] {
            refresh();
            comeForward();
        });
    }

private:
    const Layer& layer() const { return activeOrDefault(m_editor); }

    /// Fills and adjustments have nothing but their settings, so choosing one shows them, unless the panel is closed.
    void comeForward() {
        if (std::exchange(m_shownLayer, layer().id) != layer().id && (layer().fill || layer().adjustment))
            m_window.findChild<QDockWidget*>("propertiesPanel")->raise();
    }

    Binding<Adjustment> adjustment() {
        return {[this] { return layer().adjustment ? *layer().adjustment : Adjustment(); },
                [this](const Adjustment& changed) {
                    adjustActiveLayer(m_editor, adjustmentNames()[static_cast<int>(changed.kind)], [&](Layer& next) {
                        next.adjustment = std::make_shared<const Adjustment>(changed);
                    });
                }};
    }

    void addAdjustment(Form& form) {
        form.addChoice({"adjustmentChannel", tr("Channel")}, channelNames(),
                       bindIndex(adjustment(), &Adjustment::channel));
        const auto groupOf = [&](AdjustmentKind kind) -> Form& {
            return *addGroupWhile(form,
                                  [this, kind] { return layer().adjustment && layer().adjustment->kind == kind; });
        };
        addLevels(groupOf(AdjustmentKind::Levels));
        addCurves(groupOf(AdjustmentKind::Curves));
        addHueSaturation(groupOf(AdjustmentKind::HueSaturation));
        addHighPass(groupOf(AdjustmentKind::HighPass));

        auto* reset = new QPushButton(tr("Reset"));
        reset->setFocusPolicy(Qt::TabFocus);
        form.addWidget(reset);
        connect(reset, &QPushButton::clicked, this, [this] {
            adjustment().set({.kind = layer().adjustment->kind, .channel = layer().adjustment->channel});
            m_editor.finishAdjusting();
        });
    }

    void addLevels(Form& form) {
        const Binding<Levels> levels = bindMember(adjustment(), &Adjustment::levels);
        const auto addLevel = [&](const Field& field, float Levels::* level) {
            form.addSlider(field, {0, 255}, bindNumber(levels, level, 1 / 255.0));
        };
        addLevel({"levelsInputBlack", tr("Input black")}, &Levels::inputBlack);
        addLevel({"levelsInputWhite", tr("Input white")}, &Levels::inputWhite);
        form.addSlider({"levelsGamma", tr("Gamma"), tr("Over 1 brightens the middle tones.")}, {0.1, 10, "", 2, true},
                       bindNumber(levels, &Levels::gamma));
        addLevel({"levelsOutputBlack", tr("Output black")}, &Levels::outputBlack);
        addLevel({"levelsOutputWhite", tr("Output white"), tr("Swap the two outputs to invert.")},
                 &Levels::outputWhite);
    }

    /// A channel of one number has only the common curve.
    int shownCurve() const { return layer().adjustment && isOneNumber(layer().adjustment->channel) ? 0 : m_curve; }

    void addCurves(Form& form) {
        static constexpr std::array curves{&Adjustment::curve, &Adjustment::redCurve, &Adjustment::greenCurve,
                                           &Adjustment::blueCurve};
        static constexpr std::array inks{colours::text, QColor(0xf0, 0x70, 0x68), QColor(0x70, 0xd0, 0x78),
                                         QColor(0x70, 0xa0, 0xf8)};
        addGroupWhile(form, [this] { return !isOneNumber(adjustment().get().channel); })
            ->addChoice({"curveComponent", tr("Curve")}, {tr("All"), tr("Red"), tr("Green"), tr("Blue")},
                        bindVariable(m_curve));
        const auto points = [this] { return bindMember(adjustment(), curves.at(shownCurve())); };
        CurveEditor* editor = addCurve(form, {"adjustmentCurve", tr("Curve")},
                                       {[points] { return points().get(); },
                                        [points](const std::vector<vec2>& changed) { points().set(changed); }});
        editor->setMinimumHeight(fontMetrics().height() * 14);
        connect(&form, &Form::refreshing, editor, [this, editor] { editor->setCurveColour(inks.at(shownCurve())); });
    }

    void addHueSaturation(Form& form) {
        form.addSlider({"adjustmentHue", tr("Hue")}, {-180, 180, "°"},
                       bindNumber(adjustment(), &Adjustment::hue, 1 / 360.0));
        form.addSlider({"adjustmentSaturation", tr("Saturation")}, {-100, 100, "%"},
                       bindNumber(adjustment(), &Adjustment::saturation, percent));
        form.addSlider({"adjustmentLightness", tr("Lightness")}, {-100, 100, "%"},
                       bindNumber(adjustment(), &Adjustment::lightness, percent));
    }

    void addHighPass(Form& form) {
        form.addSlider({"highPassRadius", tr("Radius")},
                       {Adjustment::smallestRadius, Adjustment::largestRadius, tr(" texels"), 1, true},
                       bindNumber(adjustment(), &Adjustment::radius));
        form.addHint(
            tr("Keeps the detail that is finer than this, around middle grey. Set the layer to Overlay to sharpen."));
    }

    Binding<bool> channelIsOn(Channel channel) {
        return {[this, channel] { return !std::ranges::contains(layer().mutedChannels, channel); },
                [this, channel](bool on) {
                    editActiveLayer(m_editor, tr("Switch Channel"), [&](Layer& next) {
                        std::erase(next.mutedChannels, channel);
                        if (!on)
                            next.mutedChannels.push_back(channel);
                    });
                }};
    }

    /// 0 follows the layer, and the blend modes come after it.
    Binding<int> channelBlend(Channel channel) {
        return {[this, channel] {
                    const auto own = layer().channelBlends.find(channel);
                    return own == layer().channelBlends.end() ? 0 : static_cast<int>(own->second) + 1;
                },
                [this, channel](int choice) {
                    editActiveLayer(m_editor, tr("Blend Mode"), [&](Layer& next) {
                        next.channelBlends.erase(channel);
                        if (choice > 0)
                            next.channelBlends[channel] = static_cast<BlendMode>(choice - 1);
                    });
                }};
    }

    void addChannels(Form& form) {
        form.addHeading(tr("Blending by channel"));
        for (const Channel channel : allChannels) {
            const QString name = toQString(channelName(channel));
            const QString key = keyOf(channel);
            QWidget* on =
                form.addSwitch({"layerChannel_" + key, shortChannelName(channel), name}, channelIsOn(channel));
            QComboBox* modes = form.addChoice(
                {"layerBlend_" + key, name}, QStringList(tr("As the layer")) + blendModeNames(), channelBlend(channel));
            // The switch names the row, in place of the choice's label.
            auto* label = modes->parentWidget()->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly);
            on->setSizePolicy(label->sizePolicy());
            delete modes->parentWidget()->layout()->replaceWidget(label, on);
            delete label;
            connect(&form, &Form::refreshing, modes, [this, modes, channel] {
                offerPassThrough(*modes, layer().isGroup);
                modes->setCurrentIndex(channelBlend(channel).get());
                modes->setEnabled(channelIsOn(channel).get());
            });
        }
    }

    MainWindow& m_window;
    Editor& m_editor;
    LayerId m_shownLayer = 0;
    int m_curve = 0;
};

} // namespace

void addPropertiesPanel(MainWindow& window) {
    window.addPanel("propertiesPanel", PropertiesPanel::tr("Properties"), new PropertiesPanel(window),
                    DockPlace::RightBottom);
}

} // namespace spolvero
