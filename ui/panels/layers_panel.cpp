#include "panels/layers_panel.h"

#include "conversions.h"
#include "main_window.h"
#include "theme.h"
#include "widgets/form.h"
#include "widgets/item_list.h"

#include <QCoreApplication>
#include <QDockWidget>

namespace spolvero {
namespace {

constexpr int idRole = Qt::UserRole;

class LayersPanel : public Form {
    Q_DECLARE_TR_FUNCTIONS(LayersPanel)

public:
    explicit LayersPanel(MainWindow& window) : m_editor(window.editor()), m_commands(window.commands()) {
        m_opacity =
            addSlider({"layerOpacity", tr("Opacity")}, {0, 100, "%"},
                      {[this] { return m_editor.activeLayer() ? m_editor.activeLayer()->opacity / percent : 100; },
                       [this](double opacity) {
                           m_editor.adjust(tr("Layer Opacity"), [&](Document& next) {
                               activeIn(next).opacity = static_cast<float>(opacity * percent);
                           });
                       }});
        m_list->setProperty("role", "eyes");
        m_list->setIconSize({20, 20});
        m_list->setDragDropMode(QAbstractItemView::InternalMove);
        m_list->setPlaceholder(tr("No layers yet. Paint on the model, or drop a photo on it."));
        addWidget(m_list, 1);
        addCommands();

        connect(this, &Form::finished, &m_editor, &Editor::finishAdjusting);
        connect(&m_editor, &Editor::changed, this, &LayersPanel::showLayers);
        connect(m_list, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
            if (item)
                m_editor.setActiveLayer(item->data(idRole).toUInt());
        });
        connect(m_list, &QListWidget::itemChanged, this, &LayersPanel::takeItem);
        connect(m_list->model(), &QAbstractItemModel::rowsMoved, this, &LayersPanel::takeOrder);
    }

private:
    Layer& activeIn(Document& document) const { return *document.layer(m_editor.activeLayer()->id); }
    /// From the bottom.
    std::ptrdiff_t activeIndex() const { return m_editor.activeLayer() - m_editor.document().layers.data(); }

    /// A command that is one edit of the active layer, possible when `applies` says so.
    QAction* addEdit(Command command, const std::function<bool(const Layer&)>& applies, const Editor::Change& change) {
        command.enabled = [this, applies] { return m_editor.activeLayer() && applies(*m_editor.activeLayer()); };
        command.run = [this, label = command.text, change] { m_editor.edit(label, change); };
        return m_commands.add(command);
    }

    QAction* addMove(const Command& command, int step) {
        return addEdit(
            command,
            [this, step](const Layer&) {
                return activeIndex() + step >= 0 && activeIndex() + step < std::ssize(m_editor.document().layers);
            },
            [this, step](Document& next) { std::swap(next.layers[activeIndex()], next.layers[activeIndex() + step]); });
    }

    void addCommands() {
        const Place stack = Place::LayerStack;
        QAction* add = m_commands.add(
            {.name = "addLayer",
             .text = tr("New Paint Layer"),
             .place = stack,
             .icon = "add",
             .shortcuts = "Ctrl+Shift+N",
             .run = [this] { m_editor.addLayer(tr("New Paint Layer"), {.name = m_editor.newPaintLayerName()}); }});
        m_commands.add({.name = "renameLayer",
                        .text = tr("Rename Layer"),
                        .place = stack,
                        .enabled = [this] { return m_editor.activeLayer() != nullptr; },
                        .run = [this] { startRenaming(); }});
        QAction* raise = addMove({.name = "raiseLayer", .text = tr("Move Layer Up"), .place = stack, .icon = "up"}, 1);
        QAction* lower =
            addMove({.name = "lowerLayer", .text = tr("Move Layer Down"), .place = stack, .icon = "down"}, -1);
        QAction* remove = addEdit(
            {.name = "deleteLayer", .text = tr("Delete Layer"), .place = stack, .icon = "delete"},
            [](const Layer&) { return true; },
            [this](Document& next) { next.layers.erase(next.layers.begin() + activeIndex()); });
        QAction* flatten = addEdit(
            {.name = "flattenLayer",
             .text = tr("Flatten to Paint"),
             .place = Place::LayerContent,
             .icon = "flatten",
             .tip = tr("Keeps a photo layer's baked pixels as ordinary paint, and lets go of its photos.")},
            [](const Layer& layer) { return layer.photos && !layer.needsBake; },
            [this](Document& next) { activeIn(next).photos.reset(); });
        addEdit(
            {.name = "clearLayerMask", .text = tr("Clear the Layer's Mask"), .place = Place::LayerContent},
            [](const Layer& layer) { return !layer.mask.empty(); },
            [this](Document& next) { activeIn(next).mask.clear(); });
        addIconButtons({add, raise, lower, flatten, nullptr, remove});
    }

    void startRenaming() {
        auto* dock = window()->findChild<QDockWidget*>("layersPanel");
        dock->show();
        dock->raise();
        m_list->editItem(m_list->currentItem());
    }

    void showLayers() {
        const std::vector<Layer>& layers = m_editor.document().layers;
        const QSignalBlocker quiet(m_list);
        m_list->setRowCount(layers.size());
        for (int row = 0; row < m_list->count(); ++row) {
            const Layer& layer = layers[layers.size() - 1 - row];
            QListWidgetItem* item = m_list->item(row);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setData(idRole, layer.id);
            item->setText(toQString(layer.name));
            item->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
            // Setting an icon again would reset a name that is being typed.
            const QIcon& icon = layer.photos ? m_photoIcon : m_paintIcon;
            if (item->icon().cacheKey() != icon.cacheKey())
                item->setIcon(icon);
            if (&layer == m_editor.activeLayer())
                m_list->setCurrentItem(item);
        }
        m_opacity->setEnabled(!layers.empty());
        refresh();
    }

    void takeItem(const QListWidgetItem* item) {
        const LayerId id = item->data(idRole).toUInt();
        const bool visible = item->checkState() == Qt::Checked;
        const std::string name = item->text().simplified().toStdString();
        if (visible != m_editor.document().layer(id)->visible)
            m_editor.edit(visible ? tr("Show Layer") : tr("Hide Layer"),
                          [&](Document& next) { next.layer(id)->visible = visible; });
        else if (!name.empty())
            m_editor.edit(tr("Rename Layer"), [&](Document& next) { next.layer(id)->name = name; });
        showLayers();
    }

    void takeOrder() {
        m_editor.edit(tr("Move Layer"), [this](Document& next) {
            next.layers.clear();
            for (int row = m_list->count() - 1; row >= 0; --row)
                next.layers.push_back(*m_editor.document().layer(m_list->item(row)->data(idRole).toUInt()));
        });
    }

    Editor& m_editor;
    Commands& m_commands;
    ItemList* m_list = new ItemList("layerList");
    QWidget* m_opacity;
    QIcon m_paintIcon = themeIcon("brush");
    QIcon m_photoIcon = themeIcon("photo");
};

} // namespace

void addLayersPanel(MainWindow& window) {
    window.addPanel("layersPanel", LayersPanel::tr("Layers"), new LayersPanel(window), DockPlace::RightTop);
}

} // namespace spolvero
