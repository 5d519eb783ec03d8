#include "layers/layers_panel.h"

#include "layers/active_layer.h"
#include "layers/layer_commands.h"
#include "layers/layer_list.h"
#include "main_window.h"
#include "theme.h"
#include "widgets/form.h"

#include <QComboBox>
#include <QCoreApplication>
#include <QMenu>
#include <QToolButton>

namespace spolvero {
namespace {

class LayersPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(LayersPanel)

public:
    explicit LayersPanel(MainWindow& window)
        : m_window(window), m_editor(window.editor()), m_list(new LayerList(window)) {
        addStackCommands(window, *m_list);
        addMaskCommands(window);
        addImportCommands(window);
        addBlendAndOpacity();
        addWidget(m_list, 1);
        addIconButtons({command("addLayer"), command("addFillLayer"), menuAction("adjustmentMenu", "layer_adjustment"),
                        command("groupLayers"), menuAction("maskMenu", "mask"), nullptr, command("lockAlpha"),
                        command("lockLayer"), command("deleteLayer")});
        for (QToolButton* button : findChildren<QToolButton*>()) {
            button->setPopupMode(QToolButton::InstantPopup);
            button->setStyleSheet("::menu-indicator { image: none; }");
            // The button never hears that the pointer left it for its menu.
            if (const QMenu* menu = button->defaultAction()->menu())
                connect(menu, &QMenu::aboutToHide, button,
                        [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
        }

        m_list->setContextMenuPolicy(Qt::CustomContextMenu);
        connect(m_list, &QWidget::customContextMenuRequested, this, &LayersPanel::showMenu);
        connect(&m_editor, &Editor::changed, this, &LayersPanel::showActiveLayer);
    }

private:
    QAction* command(const QString& name) { return m_window.commands().find(name); }

    QAction* menuAction(const QString& name, const QString& icon) {
        auto* menu = m_window.findChild<QMenu*>(name);
        menu->setIcon(themeIcon(icon));
        return menu->menuAction();
    }

    void addBlendAndOpacity() {
        m_blend->setObjectName("layerBlend");
        m_blend->setAccessibleName(tr("Blend mode"));
        m_blend->setToolTip(tr("Blend mode"));
        m_blend->addItems(blendModeNames());
        m_blend->setMaxVisibleItems(m_blend->count());
        m_blend->setFocusPolicy(Qt::TabFocus);
        m_opacity->setObjectName("layerOpacity");
        for (QWidget* control : std::array<QWidget*, 2>{m_blend, m_opacity})
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addRow({m_blend, m_opacity});

        connect(m_blend, &QComboBox::activated, this, [this](int mode) {
            editActiveLayer(m_editor, tr("Blend Mode"),
                            [&](Layer& layer) { layer.blend = static_cast<BlendMode>(mode); });
        });
        connect(m_opacity, &ValueSlider::edited, this, [this](double opacity) {
            adjustActiveLayer(m_editor, tr("Layer Opacity"),
                              [&](Layer& layer) { layer.opacity = static_cast<float>(opacity * percent); });
        });
        connect(m_opacity, &ValueSlider::finished, &m_editor, &Editor::finishAdjusting);
    }

    void showActiveLayer() {
        const Layer& layer = activeOrDefault(m_editor);
        offerPassThrough(*m_blend, layer.isGroup);
        m_blend->setCurrentIndex(static_cast<int>(layer.blend));
        m_opacity->setValue(layer.opacity / percent);
        m_blend->setEnabled(unlockedLayer(m_editor) != nullptr);
        m_opacity->setEnabled(m_blend->isEnabled());
    }

    /// The Layer menu itself, so that whatever a feature adds there is here too.
    void showMenu(QPoint position) {
        auto* layerMenu = qobject_cast<QMenu*>(m_window.findChild<QMenu*>("maskMenu")->parent());
        layerMenu->popup(m_list->viewport()->mapToGlobal(position));
    }

    MainWindow& m_window;
    Editor& m_editor;
    LayerList* m_list;
    QComboBox* m_blend = new QComboBox;
    ValueSlider* m_opacity = new ValueSlider(tr("Opacity"), {0, 100, "%"});
};

} // namespace

void addLayersPanel(MainWindow& window) {
    window.addPanel("layersPanel", LayersPanel::tr("Layers"), new LayersPanel(window), DockPlace::RightTop);
}

} // namespace spolvero
