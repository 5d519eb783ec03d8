#pragma once

#include "editor.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace spolvero {

class PhotoCache;

/// The photos of all photo layers, top layer first. A row's tick switches its photo on and off.
class PhotoList : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize thumbnailSize{56, 40};

    PhotoList(Editor& editor, PhotoCache& cache, QObject* parent);

    PhotoRef photoAt(const QModelIndex& index) const { return m_rows[index.row()]; }
    /// Invalid when there is no such photo.
    QModelIndex indexOf(PhotoRef photo) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    void repaint();
    QPixmap thumbnail(const Photo& photo, size_t place) const;

    Editor& m_editor;
    PhotoCache& m_cache;
    std::vector<PhotoRef> m_rows;
};

} // namespace spolvero
