#pragma once

#include "layers/layer_thumbnails.h"

#include <QStyledItemDelegate>

namespace spolvero {

class Editor;

constexpr int layerIdRole = Qt::UserRole;
constexpr int foldedRole = Qt::UserRole + 1;

/// Where the parts of a layer's row lie. Those that it lacks are empty.
struct RowParts {
    RowParts(const QRect& row, const Document& document, const Layer& layer);

    int indent;
    QRect eye;
    QRect fold;
    QRect content;
    QRect mask;
    QRect text;
    QRect alphaLock;
    QRect lock;
};

/// Draws a layer's row from the editor's document.
class LayerRowDelegate : public QStyledItemDelegate {
public:
    LayerRowDelegate(const Editor& editor, QObject* parent);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* field, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    const Layer* layerAt(const QModelIndex& index) const;
    void paintIcon(QPainter& painter, const QRect& area, const QString& name, int side = 16) const;
    void paintThumbnails(QPainter& painter, const RowParts& parts, const Layer& layer) const;

    const Editor& m_editor;
    mutable LayerThumbnails m_thumbnails;
    mutable QHash<QString, QIcon> m_icons;
};

} // namespace spolvero
