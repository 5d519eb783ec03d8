#include "conversions.h"
#include "document/fill.h"
#include "document/layer_edits.h"
#include "document/selection.h"
#include "layers/active_layer.h"
#include "layers/layer_commands.h"
#include "main_window.h"
#include "viewport/overlay_drawing.h"
#include "viewport/viewport.h"

#include <QCoreApplication>
#include <QMenu>
#include <utility>

namespace spolvero {
namespace {

/// Its paint or, where a generator alone makes the mask, that.
void invertMask(Layer& layer) {
    MaskSettings& mask = layer.maskSettings;
    if (!mask.generator || !layer.mask.empty() || mask.inverted) {
        mask.inverted = !mask.inverted;
        return;
    }
    MaskGenerator inverted = *mask.generator;
    (inverted.pattern.isBlank() ? inverted.outside : inverted.patternInverted) ^= true;
    mask.generator = std::make_shared<const MaskGenerator>(std::move(inverted));
}

class MaskCommands : public QObject, public Overlay {
    Q_DECLARE_TR_FUNCTIONS(MaskCommands)

public:
    explicit MaskCommands(MainWindow& window)
        : QObject(&window), m_window(window), m_editor(window.editor()),
          m_menu(window.commands().addSubmenu(Place::LayerMask, tr("Mask"))) {
        m_menu->setObjectName("maskMenu");
        addNewMask(
            {.name = "addWhiteMask", .text = tr("Add White Mask"), .tip = tr("Shows all until you paint black.")},
            false);
        addNewMask(
            {.name = "addBlackMask", .text = tr("Add Black Mask"), .tip = tr("Hides all until you paint white.")},
            true);
        window.commands().add({.name = "maskFromSelection",
                               .text = tr("Mask from Selection"),
                               .tip = tr("Shows the layer only in the selection, in place of its mask's paint."),
                               .submenu = m_menu,
                               .enabled = [this] { return unlockedLayer(m_editor) && m_editor.document().selection; },
                               .run = [this] { maskFromSelection(); }});
        m_menu->addSeparator();
        addEdit({.name = "invertMask", .text = tr("Invert Mask")}, invertMask);
        addEdit({.name = "clearLayerMask", .text = tr("Clear the Mask's Paint")},
                [](Layer& layer) { layer.mask.clear(); });
        addEdit({.name = "disableMask",
                 .text = tr("Switch Mask Off"),
                 .checked = [this] { return !activeOrDefault(m_editor).maskSettings.enabled; }},
                [](Layer& layer) { layer.maskSettings.enabled = !layer.maskSettings.enabled; });
        window.commands().add({.name = "showMaskAlone",
                               .text = tr("Show Mask Alone"),
                               .shortcuts = "\\",
                               .submenu = m_menu,
                               .enabled = [this] { return activeOrDefault(m_editor).hasMask(); },
                               .checked = [this] { return m_shownAlone != 0; },
                               .run = [this] { toggleAlone(); }});
        QMenu* sets = m_menu->addMenu(tr("Show Only On"));
        sets->setObjectName("maskSetMenu");
        connect(sets, &QMenu::aboutToShow, this, [this, sets] { listSets(*sets); });
        connect(m_menu, &QMenu::aboutToShow, this,
                [this, sets] { sets->setEnabled(unlockedLayer(m_editor) && m_editor.document().sets.size() > 1); });
        m_menu->addSeparator();
        addEdit({.name = "removeMask", .text = tr("Remove Mask")}, [](Layer& layer) {
            layer.mask.clear();
            layer.maskSettings = {};
        });

        window.viewport().addOverlay(this);
        for (Viewport* view : {&window.viewport(), &window.uvViewport()})
            connect(view, &Viewport::escaped, this, [this] { showAlone(0); });
        connect(&m_editor, &Editor::opened, this, [this] { showAlone(0); });
        connect(&m_editor, &Editor::changed, this, [this] {
            showAlone(m_shownAlone && m_editor.editsMask() ? m_editor.activeLayer()->id : 0);
            if (std::exchange(m_captioned, m_editor.editsMask()) || m_captioned)
                m_window.viewport().updateOverlays();
        });
    }

    void paintOverlay(QPainter& painter) override {
        if (!m_editor.editsMask())
            return;
        const QString text = m_shownAlone ? tr("The mask of “%1”. Escape leaves this view.")
                                          : tr("Painting the mask of “%1”: white shows, black hides.");
        drawFootCaption(painter, m_window.viewport().size(), text.arg(toQString(m_editor.activeLayer()->name)));
    }

private:
    void addNewMask(Command command, bool black) {
        command.submenu = m_menu;
        command.enabled = [this] { return unlockedLayer(m_editor) && !m_editor.activeLayer()->hasMask(); };
        command.run = [this, black, label = command.text] {
            editActiveLayer(m_editor, label,
                            [&](Layer& layer) { layer.maskSettings = {.added = true, .inverted = black}; });
            m_editor.setActiveLayer(m_editor.activeLayer()->id, true);
        };
        m_window.commands().add(command);
    }

    void addEdit(Command command, const LayerChange& change) {
        command.submenu = m_menu;
        command.enabled = [this] { return unlockedLayer(m_editor) && m_editor.activeLayer()->hasMask(); };
        command.run = [this, change, label = command.text] {
            editActiveLayer(m_editor, label, [&](Layer& layer) {
                layer.maskSettings.added = true;
                change(layer);
            });
        };
        m_window.commands().add(command);
    }

    void maskFromSelection() {
        const LayerId id = m_editor.activeLayer()->id;
        m_editor.edit(tr("Mask from Selection"), [id](Document& next) {
            const auto selection = std::exchange(next.selection, nullptr);
            Layer& layer = *next.layer(id);
            layer.mask = selection->coverage;
            layer.maskSettings = {
                .added = true, .inverted = !selection->inverted, .generator = layer.maskSettings.generator};
        });
        m_editor.setActiveLayer(id, true);
    }

    void listSets(QMenu& menu) {
        menu.clear();
        for (int set = 0; set < std::ssize(m_editor.document().sets); ++set)
            menu.addAction(toQString(m_editor.document().sets[set].name).replace('&', "&&"), this, [this, set] {
                m_editor.edit(tr("Mask to a Texture Set"),
                              [&](Document& next) { maskToSet(next, m_editor.activeLayer()->id, set); });
            });
    }

    void toggleAlone() {
        const LayerId layer = m_editor.activeLayer()->id;
        if (!m_shownAlone)
            m_editor.setActiveLayer(layer, true);
        showAlone(m_shownAlone ? 0 : layer);
    }

    void showAlone(LayerId layer) {
        if (std::exchange(m_shownAlone, layer) == layer)
            return;
        m_window.easel().setStandIn(layer ? std::optional(StandIn{.maskOf = layer}) : std::nullopt);
        m_window.commands().refresh();
    }

    MainWindow& m_window;
    Editor& m_editor;
    QMenu* m_menu;
    LayerId m_shownAlone = 0;
    bool m_captioned = false;
};

} // namespace

void addMaskCommands(MainWindow& window) {
    new MaskCommands(window);
}

} // namespace spolvero
