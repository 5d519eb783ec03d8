#include "layers/layer_list.h"

#include "conversions.h"
#include "layers/active_layer.h"
#include "main_window.h"
#include "theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <utility>

namespace spolvero {

LayerList::LayerList(MainWindow& window) : ItemList("layerList"), m_window(window), m_editor(window.editor()) {
    setItemDelegate(new LayerRowDelegate(m_editor, this));
    setSelectionMode(ExtendedSelection);
    setEditTriggers(NoEditTriggers);
    allowRenaming();
    setAccessibleName(tr("Layers"));
    setPlaceholder(tr("No layers yet. Paint on the model, or drop a photo on it."));
    m_dragScroller.setInterval(30);

    connect(&m_dragScroller, &QTimer::timeout, this, &LayerList::scrollWithDrag);
    connect(&m_editor, &Editor::opened, this, [this] {
        m_folded.clear();
        m_chosen.clear();
    });
    connect(&m_editor, &Editor::changed, this, &LayerList::showLayers);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) { applyItem(*item); });
    connect(this, &QListWidget::currentRowChanged, this, [this](int row) {
        m_chosen.clear();
        if (row >= 0)
            m_editor.setActiveLayer(m_rows[row]);
    });
}

LayerIds LayerList::chosenLayers() const {
    // Commands ask before this list has heard of a change.
    const Layer* active = m_editor.activeLayer();
    if (!active || !m_chosen.contains(active->id))
        return active ? LayerIds{active->id} : LayerIds();
    LayerIds chosen;
    for (const Layer& layer : m_editor.document().layers) {
        if (m_chosen.contains(layer.id))
            chosen.push_back(layer.id);
    }
    return chosen;
}

int LayerList::rowOf(LayerId layer) const {
    return static_cast<int>(std::ranges::find(m_rows, layer) - m_rows.begin());
}

RowParts LayerList::partsOf(LayerId layer) const {
    return {visualItemRect(item(rowOf(layer))), m_editor.document(), *m_editor.document().layer(layer)};
}

const Layer* LayerList::layerAt(QPoint position) const {
    const QModelIndex index = indexAt(position);
    return index.isValid() ? m_editor.document().layer(m_rows[index.row()]) : nullptr;
}

void LayerList::startRenaming() {
    m_window.showPanel("layersPanel");
    scrollToItem(currentItem());
    editItem(currentItem());
}

void LayerList::showLayers() {
    if (!m_editor.hasDocument())
        return;
    const Document& document = m_editor.document();
    const Layer& active = activeOrDefault(m_editor);
    const LayerIds chosen = chosenLayers();
    m_chosen = {chosen.begin(), chosen.end()};
    std::erase_if(m_folded, [&](LayerId id) { return !document.layer(id); });
    for (LayerId group = active.group; group; group = document.layer(group)->group)
        m_folded.erase(group);

    m_rows.clear();
    std::set<LayerId> closed = m_folded;
    for (auto layer = document.layers.rbegin(); layer != document.layers.rend(); ++layer) {
        if (closed.contains(layer->group))
            closed.insert(layer->id);
        else
            m_rows.push_back(layer->id);
    }

    const QSignalBlocker quiet(this);
    setRowCount(m_rows.size());
    for (int row = 0; row < count(); ++row) {
        const Layer& layer = *document.layer(m_rows[row]);
        QListWidgetItem* entry = item(row);
        entry->setData(layerIdRole, layer.id);
        entry->setData(foldedRole, m_folded.contains(layer.id));
        entry->setText(toQString(layer.name));
        entry->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
        entry->setSelected(m_chosen.contains(layer.id));
    }
    setCurrentRow(rowOf(active.id), QItemSelectionModel::NoUpdate);
    if (std::exchange(m_shownActive, active.id) != active.id && currentItem())
        scrollToItem(currentItem());
    viewport()->update();
}

void LayerList::applyItem(const QListWidgetItem& item) {
    const LayerId id = item.data(layerIdRole).toUInt();
    const std::string name = item.text().simplified().toStdString();
    if ((item.checkState() == Qt::Checked) != m_editor.document().layer(id)->visible)
        toggleVisible(id);
    else if (!name.empty())
        m_editor.edit(tr("Rename Layer"), [&](Document& next) { next.layer(id)->name = name; });
    showLayers();
}

void LayerList::toggleVisible(LayerId layer) {
    const bool visible = !m_editor.document().layer(layer)->visible;
    m_editor.edit(visible ? tr("Show Layer") : tr("Hide Layer"),
                  [&](Document& next) { next.layer(layer)->visible = visible; });
}

bool LayerList::clickSwitch(const Layer& layer, QPoint position) {
    const LayerId id = layer.id;
    const RowParts parts = partsOf(id);
    if (parts.eye.contains(position)) {
        toggleVisible(id);
    } else if (parts.lock.contains(position) && layer.locked) {
        m_editor.edit(tr("Unlock Layer"), [&](Document& next) { next.layer(id)->locked = false; });
    } else if (parts.fold.contains(position)) {
        const std::span<const Layer> held = layerWithMembers(m_editor.document(), id);
        if (std::ranges::any_of(held.first(held.size() - 1),
                                [&](const Layer& each) { return m_chosen.contains(each.id); })) {
            m_chosen.clear();
            m_editor.setActiveLayer(id);
        }
        if (m_folded.erase(id) == 0)
            m_folded.insert(id);
        showLayers();
    } else {
        return false;
    }
    return true;
}

void LayerList::extendChoice(LayerId layer, bool asRange) {
    if (asRange) {
        const auto [first, last] = std::minmax({rowOf(layer), currentRow()});
        m_chosen = {m_rows.begin() + first, m_rows.begin() + last + 1};
    } else if (m_chosen.size() == 1 || m_chosen.erase(layer) == 0) {
        m_chosen.insert(layer);
    }
    if (!m_chosen.contains(m_shownActive))
        m_editor.setActiveLayer(*m_chosen.begin());
    showLayers();
    m_window.commands().refresh();
}

void LayerList::mousePressEvent(QMouseEvent* event) {
    const QPoint position = event->pos();
    const Layer* layer = layerAt(position);
    const bool isLeft = event->button() == Qt::LeftButton;
    if (m_drag)
        return endDrag();
    if (!layer || (isLeft && clickSwitch(*layer, position)))
        return;
    const LayerId id = layer->id;
    const RowParts parts = partsOf(id);
    const bool onMask = parts.mask.contains(position);
    const Qt::KeyboardModifiers keys = isLeft ? event->modifiers() : Qt::NoModifier;
    if (!onMask && keys.testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier))
        return extendChoice(id, keys.testFlag(Qt::ShiftModifier));

    const bool onlyMaskTakesPaint = layer->hasMask() && !layer->isPaintLayer() && !layer->photos;
    const bool prefersMask = id == m_shownActive ? m_editor.editsMask() : onlyMaskTakesPaint;
    m_editor.setActiveLayer(id, onMask || (prefersMask && !parts.content.contains(position)));
    if (onMask && keys.testAnyFlags(Qt::ShiftModifier | Qt::AltModifier))
        m_window.commands().find(keys.testFlag(Qt::ShiftModifier) ? "disableMask" : "showMaskAlone")->trigger();
    else if (isLeft)
        m_drag = Drag{position, position};
}

void LayerList::mouseDoubleClickEvent(QMouseEvent* event) {
    const Layer* layer = layerAt(event->pos());
    if (!layer || layer != m_editor.activeLayer() || event->modifiers() || event->button() != Qt::LeftButton)
        return mousePressEvent(event);
    m_drag.reset();
    const RowParts parts = partsOf(layer->id);
    if (parts.text.contains(event->pos()))
        startRenaming();
    else if (parts.content.contains(event->pos()) || parts.mask.contains(event->pos()))
        m_window.showPanel("propertiesPanel");
    else
        mousePressEvent(event);
}

void LayerList::mouseMoveEvent(QMouseEvent* event) {
    if (!m_drag)
        return;
    m_drag->pointer = event->pos();
    m_drag->hasMoved |= (m_drag->pointer - m_drag->start).manhattanLength() >= QApplication::startDragDistance();
    if (!m_drag->hasMoved)
        return;
    if (!m_dragScroller.isActive())
        m_dragScroller.start();
    viewport()->setCursor(drop() ? Qt::ClosedHandCursor : Qt::ForbiddenCursor);
    viewport()->update();
}

void LayerList::mouseReleaseEvent(QMouseEvent*) {
    if (!m_drag)
        return;
    const std::optional<Drop> target = drop();
    if (!m_drag->hasMoved)
        m_chosen.clear();
    endDrag();
    if (target)
        m_editor.edit(tr("Move Layer"), [&](Document& next) { moveLayers(next, chosenLayers(), target->place); });
    showLayers();
    m_window.commands().refresh();
}

void LayerList::endDrag() {
    m_drag.reset();
    m_dragScroller.stop();
    viewport()->unsetCursor();
    viewport()->update();
}

void LayerList::scrollWithDrag() {
    constexpr int edge = 12;
    const int y = m_drag ? m_drag->pointer.y() : edge;
    const int beyond = std::min(y - edge, 0) + std::max(y - viewport()->height() + edge, 0);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + beyond / 2);
    viewport()->update();
}

std::optional<LayerList::Drop> LayerList::drop() const {
    if (!m_drag || !m_drag->hasMoved || count() == 0)
        return std::nullopt;
    const Document& document = m_editor.document();
    const int y = std::clamp(m_drag->pointer.y(), 0, viewport()->height() - 1);
    const Layer* layer = layerAt({1, y});
    const QRect row = visualItemRect(item(layer ? rowOf(layer->id) : count() - 1));
    const auto lineAt = [&](int left, int top) { return QRect(left, std::max(top, 1), row.right() - left - 2, 0); };
    Drop found{{}, lineAt(row.left() + 2, row.bottom())};
    if (layer) {
        const RowParts parts = partsOf(layer->id);
        const double share = static_cast<double>(y - row.top()) / row.height();
        const bool isOpen = !m_folded.contains(layer->id) && !layersIn(document, layer->id).empty();
        if (layer->isGroup && share > 0.25 && (share < 0.75 || isOpen))
            found = {topOf(document, layer->id), row.adjusted(1, 1, -1, -1)};
        else if (share < 0.5)
            found = {{layer->group, layer->id}, lineAt(parts.indent, row.top())};
        else
            found = {placeOf(document, layer->id), lineAt(parts.indent, row.bottom())};
    }
    return canMoveLayers(document, chosenLayers(), found.place) ? std::optional(found) : std::nullopt;
}

void LayerList::paintEvent(QPaintEvent* event) {
    ItemList::paintEvent(event);
    if (const std::optional<Drop> target = drop()) {
        QPainter painter(viewport());
        painter.setPen(QPen(colours::accent, 2));
        painter.drawRect(target->mark);
    }
}

bool LayerList::event(QEvent* event) {
    // Here Delete means the layer, whatever it does in the viewport.
    const int key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Delete && !(key == Qt::Key_Escape && m_drag))
        return ItemList::event(event);
    event->accept();
    return true;
}

void LayerList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape && m_drag)
        endDrag();
    else if (key == Qt::Key_Delete)
        m_window.commands().find("deleteLayer")->trigger();
    else if (key >= Qt::Key_Home && key <= Qt::Key_PageDown)
        ItemList::keyPressEvent(event);
    else
        event->ignore();
    showLayers();
}

QString LayerList::tipAt(QPoint position) const {
    const Layer* layer = layerAt(position);
    if (!layer)
        return {};
    const RowParts parts = partsOf(layer->id);
    if (parts.mask.contains(position))
        return tr("Click to paint the mask: white shows, black hides. Shift-click switches it off, and Alt-click "
                  "shows it alone.");
    if (parts.lock.contains(position))
        return layer->locked ? tr("Click to unlock.") : tr("Its group is locked.");
    if (parts.alphaLock.contains(position))
        return tr("Transparency is locked.");
    return parts.text.contains(position) ? toQString(layer->name) : QString();
}

bool LayerList::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return ItemList::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = tipAt(help->pos());
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), viewport());
    return true;
}

} // namespace spolvero
