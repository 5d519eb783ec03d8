#include "composite/merge.h"
#include "conversions.h"
#include "dialogs/messages.h"
#include "document/adjustment.h"
#include "document/fill.h"
#include "gpu/headless_context.h"
#include "layers/active_layer.h"
#include "layers/layer_commands.h"
#include "layers/layer_list.h"
#include "main_window.h"
#include "tools/brush_settings.h"

#include <QCoreApplication>
#include <QMenu>

namespace spolvero {
namespace {

class StackCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StackCommands)

public:
    StackCommands(MainWindow& window, LayerList& list)
        : QObject(&window), m_window(window), m_editor(window.editor()), m_list(list) {
        addNewLayers();
        addGrouping();
        addArranging();
        addLocks();
        addMerges();
    }

private:
    const Document& document() const { return m_editor.document(); }
    const Layer& active() const { return *m_editor.activeLayer(); }
    std::string unusedName(const QString& pattern) const { return unusedLayerName(document(), pattern.toStdString()); }

    /// A command that needs an active layer.
    void add(Command command) {
        command.enabled = [this, applies = command.enabled] {
            return m_editor.activeLayer() && (!applies || applies());
        };
        m_window.commands().add(command);
    }

    /// An edit that returns the layer to make active.
    void editAndChoose(const QString& label, const std::function<LayerId(Document&)>& change) {
        LayerId chosen = 0;
        m_editor.edit(label, [&](Document& next) { chosen = change(next); });
        m_editor.setActiveLayer(chosen);
    }

    void addNewLayers() {
        Commands& commands = m_window.commands();
        commands.add(
            {.name = "addLayer",
             .text = tr("New Paint Layer"),
             .place = Place::LayerAdd,
             .icon = "add",
             .shortcuts = "Ctrl+Shift+N",
             .run = [this] { m_editor.addLayer(tr("New Paint Layer"), {.name = m_editor.newPaintLayerName()}); }});
        commands.add({.name = "addFillLayer",
                      .text = tr("New Fill Layer"),
                      .place = Place::LayerAdd,
                      .icon = "layer_fill",
                      .tip = tr("Covers the model with values, images or a pattern. Its mask says where."),
                      .run = [this] { addFill(); }});
        QMenu* menu = commands.addSubmenu(Place::LayerAdd, tr("New Adjustment Layer"));
        menu->setObjectName("adjustmentMenu");
        const std::array names{"addLevels", "addCurves", "addHueSaturation", "addHighPass"};
        for (int kind = 0; kind < std::ssize(names); ++kind)
            commands.add({.name = names[kind], .text = adjustmentNames()[kind], .submenu = menu, .run = [this, kind] {
                              addAdjustment(static_cast<AdjustmentKind>(kind));
                          }});
        commands.add({.name = "addGroup", .text = tr("New Group"), .place = Place::LayerAdd, .run = [this] {
                          m_editor.addLayer(
                              tr("New Group"),
                              {.name = unusedName(tr("Group %1")), .isGroup = true, .blend = BlendMode::PassThrough});
                      }});
    }

    void addFill() {
        Fill fill;
        fill.channels[Channel::BaseColour].value = m_window.brush().brush().colour;
        Layer layer{.name = unusedName(tr("Fill %1"))};
        layer.fill = std::make_shared<const Fill>(std::move(fill));
        m_editor.addLayer(tr("New Fill Layer"), std::move(layer));
        m_window.showPanel("propertiesPanel");
    }

    void addAdjustment(AdjustmentKind kind) {
        Layer layer{.name = unusedName(adjustmentNames()[static_cast<int>(kind)] + " %1")};
        layer.adjustment = std::make_shared<const Adjustment>(Adjustment{.kind = kind});
        m_editor.addLayer(tr("New Adjustment Layer"), std::move(layer));
        m_window.showPanel("propertiesPanel");
    }

    void addGrouping() {
        add({.name = "groupLayers",
             .text = tr("Group Layers"),
             .place = Place::LayerStack,
             .icon = "layer_group",
             .shortcuts = "Ctrl+G",
             .enabled = [this] { return canGroupLayers(document(), m_list.chosenLayers()); },
             .run =
                 [this] {
                     editAndChoose(tr("Group Layers"), [this](Document& next) {
                         return groupLayers(next, m_list.chosenLayers(), unusedName(tr("Group %1")));
                     });
                 }});
        add({.name = "ungroupLayers",
             .text = tr("Ungroup"),
             .place = Place::LayerStack,
             .shortcuts = "Ctrl+Shift+G",
             .enabled = [this] { return active().isGroup && unlockedLayer(m_editor); },
             .run = [this] { ungroup(); }});
    }

    void ungroup() {
        const LayerId group = active().id;
        if (!onlyHolds(active()) &&
            !confirm(&m_window, tr("Ungroup “%1”?").arg(toQString(active().name)),
                     tr("Its mask, opacity and blend mode go with it, so its layers may look different."),
                     tr("Ungroup")))
            return;
        editAndChoose(tr("Ungroup"), [group](Document& next) {
            const LayerId top = topOf(next, group).above;
            ungroupLayers(next, group);
            return top;
        });
    }

    void addMove(Command command, bool up) {
        command.place = Place::LayerStack;
        command.enabled = [this, up] {
            const std::optional<LayerPlace> place = placeAfterStep(document(), active().id, up);
            return place && canMoveLayers(document(), {active().id}, *place);
        };
        command.run = [this, up, label = command.text] {
            if (const std::optional<LayerPlace> place = placeAfterStep(document(), active().id, up))
                m_editor.edit(label, [&](Document& next) { moveLayers(next, {active().id}, *place); });
        };
        add(command);
    }

    void addArranging() {
        addMove({.name = "raiseLayer", .text = tr("Move Layer Up"), .icon = "up", .shortcuts = "Ctrl+]"}, true);
        addMove({.name = "lowerLayer", .text = tr("Move Layer Down"), .icon = "down", .shortcuts = "Ctrl+["}, false);
        add({.name = "duplicateLayer",
             .text = tr("Duplicate Layer"),
             .place = Place::LayerStack,
             .icon = "layer_duplicate",
             .shortcuts = "Ctrl+J",
             .run = [this] {
                 editAndChoose(tr("Duplicate Layer"),
                               [this](Document& next) { return duplicateLayer(next, active().id); });
             }});
        add({.name = "renameLayer",
             .text = tr("Rename Layer"),
             .place = Place::LayerStack,
             .shortcuts = "F2",
             .run = [this] { m_list.startRenaming(); }});
        add({.name = "deleteLayer",
             .text = tr("Delete Layer"),
             .place = Place::LayerStack,
             .icon = "delete",
             .enabled =
                 [this] {
                     return std::ranges::none_of(m_list.chosenLayers(),
                                                 [this](LayerId id) { return involvesLock(document(), id); });
                 },
             .run = [this] { deleteChosen(); }});
    }

    void deleteChosen() {
        editAndChoose(tr("Delete Layer"), [this](Document& next) {
            const LayerIds chosen = m_list.chosenLayers();
            const LayerPlace gap = placeOf(next, chosen.front());
            removeLayers(next, chosen);
            const LayerIds siblings = layersIn(next, gap.group);
            return gap.above ? gap.above : siblings.empty() ? gap.group : siblings.front();
        });
    }

    void addLock(Command command, bool Layer::* lock) {
        command.place = Place::LayerStack;
        command.checked = [this, lock] { return activeOrDefault(m_editor).*lock; };
        command.run = [this, lock, label = command.text] {
            m_editor.edit(label, [&](Document& next) {
                for (const LayerId id : m_list.chosenLayers())
                    next.layer(id)->*lock = !(active().*lock);
            });
        };
        add(command);
    }

    void addLocks() {
        addLock({.name = "lockLayer", .text = tr("Lock Layer"), .icon = "layer_lock", .shortcuts = "Ctrl+/"},
                &Layer::locked);
        addLock({.name = "lockAlpha",
                 .text = tr("Lock Transparency"),
                 .icon = "layer_alpha_lock",
                 .shortcuts = "/",
                 .tip = tr("Tools then change the paint that is there, but not its outline."),
                 .enabled =
                     [this] { return (active().isPaintLayer() || active().alphaLocked) && unlockedLayer(m_editor); }},
                &Layer::alphaLocked);
    }

    using Merger = Merge (*)(const Document&, LayerId, const Progress&);

    void addMerge(Command command, Merger merger) {
        command.place = Place::LayerContent;
        command.run = [this, merger, label = command.text] {
            m_window.jobs().start(
                tr("Merging layers…"), JobKind::Blocking,
                [merger, before = document(), layer = active().id](const Progress& progress) {
                    const HeadlessContext context;
                    return merger(before, layer, progress);
                },
                [this, label, before = document().layers](const Merge& merge) { finishMerge(label, merge, before); });
        };
        add(command);
    }

    void finishMerge(const QString& label, const Merge& merge, const std::vector<Layer>& before) {
        constexpr int mostListed = 8;
        if (!merge.losses.empty() &&
            !confirm(&m_window, tr("This merge cannot keep everything as it is."),
                     toQStrings(merge.losses).mid(0, mostListed).join('\n'), tr("Merge Anyway")))
            return;
        // Photo layers that it left alone may be baked meanwhile.
        if (!std::ranges::equal(before, document().layers,
                                [](const Layer& a, const Layer& b) { return a.needsBake ? a.id == b.id : a == b; }))
            return showError(&m_window, tr("The layers changed while they were being merged. Merge them again."));
        editAndChoose(label, [&](Document& next) {
            merge.applyTo(next);
            return merge.layer.id;
        });
    }

    void addMerges() {
        addMerge({.name = "mergeDown",
                  .text = tr("Merge Down"),
                  .icon = "flatten",
                  .shortcuts = "Ctrl+M",
                  .enabled = [this] { return placeOf(document(), active().id).above != 0; }},
                 mergeDown);
        addMerge({.name = "mergeGroup", .text = tr("Merge Group"), .enabled = [this] { return active().isGroup; }},
                 mergeAlone);
        addMerge({.name = "mergeVisible",
                  .text = tr("Merge Visible Layers"),
                  .shortcuts = "Ctrl+Shift+M",
                  .enabled =
                      [this] {
                          return std::ranges::any_of(document().layers,
                                                     [](const Layer& layer) { return layer.visible && !layer.group; });
                      }},
                 [](const Document& all, LayerId, const Progress& progress) { return mergeVisible(all, progress); });
        addMerge({.name = "flattenLayer",
                  .text = tr("Flatten to Paint"),
                  .tip = tr("Keeps what a photo or fill layer shows as ordinary paint."),
                  .enabled =
                      [this] {
                          return (active().photos || active().fill) && !active().needsBake && unlockedLayer(m_editor);
                      }},
                 mergeAlone);
    }

    MainWindow& m_window;
    Editor& m_editor;
    LayerList& m_list;
};

} // namespace

void addStackCommands(MainWindow& window, LayerList& list) {
    new StackCommands(window, list);
}

} // namespace spolvero
