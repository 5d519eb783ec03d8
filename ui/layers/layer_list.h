#pragma once

#include "document/layer_edits.h"
#include "layers/layer_row.h"
#include "widgets/item_list.h"

#include <QTimer>
#include <set>

namespace spolvero {

class MainWindow;

/// The stack as a tree, top first. It follows the editor, and edits the document as the user clicks and drags.
class LayerList : public ItemList {
    Q_OBJECT

public:
    explicit LayerList(MainWindow& window);

    /// The active layer and those selected with it.
    LayerIds chosenLayers() const;
    /// Needs a layer that has a row.
    RowParts partsOf(LayerId layer) const;
    void startRenaming();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Drop {
        LayerPlace place;
        QRect mark;
    };
    struct Drag {
        QPoint start;
        QPoint pointer;
        bool hasMoved = false;
    };

    void showLayers();
    const Layer* layerAt(QPoint position) const;
    int rowOf(LayerId layer) const;
    void applyItem(const QListWidgetItem& item);
    void toggleVisible(LayerId layer);
    /// False when there is no switch at that position.
    bool clickSwitch(const Layer& layer, QPoint position);
    void extendChoice(LayerId layer, bool asRange);
    QString tipAt(QPoint position) const;
    std::optional<Drop> drop() const;
    void scrollWithDrag();
    void endDrag();

    MainWindow& m_window;
    Editor& m_editor;
    std::vector<LayerId> m_rows;
    std::set<LayerId> m_folded;
    std::set<LayerId> m_chosen;
    LayerId m_shownActive = 0;
    std::optional<Drag> m_drag;
    QTimer m_dragScroller;
};

} // namespace spolvero
