#include "panels/photo_list.h"

#include "bake/photo_sources.h"
#include "conversions.h"
#include "photos/photo_cache.h"
#include "theme.h"

#include <QPainter>

namespace spolvero {

PhotoList::PhotoList(Editor& editor, PhotoCache& cache, QObject* parent)
    : QAbstractListModel(parent), m_editor(editor), m_cache(cache) {
    connect(&editor, &Editor::documentChanged, this, &PhotoList::follow);
    connect(&cache, &PhotoCache::loaded, this, &PhotoList::repaint);
}

QModelIndex PhotoList::indexOf(PhotoRef photo) const {
    return index(static_cast<int>(std::ranges::find(m_rows, photo) - m_rows.begin()));
}

int PhotoList::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

Qt::ItemFlags PhotoList::flags(const QModelIndex& index) const {
    const Layer* layer = index.isValid() ? m_editor.document().layer(photoAt(index).layer) : nullptr;
    return QAbstractListModel::flags(index).setFlag(Qt::ItemIsUserCheckable,
                                                    layer && !m_editor.document().locks(*layer));
}

QVariant PhotoList::data(const QModelIndex& index, int role) const {
    const Photo* photo = findPhoto(m_editor.document(), photoAt(index));
    if (!photo)
        return {};
    switch (role) {
    case Qt::DisplayRole:
        return toQString(photo->name);
    case Qt::DecorationRole:
        return thumbnail(*photo, photoAt(index).index);
    case Qt::CheckStateRole:
        return photo->enabled ? Qt::Checked : Qt::Unchecked;
    case Qt::ToolTipRole: {
        const QString failure = m_cache.failure(photo->file);
        return plainToolTip(failure.isEmpty() ? toQString(photo->file.path) : failure);
    }
    default:
        return {};
    }
}

bool PhotoList::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::CheckStateRole)
        return false;
    const bool enabled = value.toInt() == Qt::Checked;
    m_editor.edit(enabled ? tr("Switch Photo On") : tr("Switch Photo Off"),
                  [&](Document& next) { findPhoto(next, photoAt(index))->enabled = enabled; });
    return true;
}

void PhotoList::follow() {
    std::vector<PhotoRef> rows;
    const std::vector<Layer>& layers = m_editor.document().layers;
    for (auto layer = layers.rbegin(); layer != layers.rend(); ++layer) {
        for (PhotoRef photo{layer->id}; findPhoto(m_editor.document(), photo); ++photo.index)
            rows.push_back(photo);
    }
    if (rows == m_rows)
        return repaint();
    beginResetModel();
    m_rows = std::move(rows);
    endResetModel();
}

void PhotoList::repaint() {
    if (!m_rows.empty())
        Q_EMIT dataChanged(index(0), index(rowCount() - 1));
}

QPixmap PhotoList::thumbnail(const Photo& photo, size_t place) const {
    constexpr int sharpness = 2;
    QPixmap tile(thumbnailSize * sharpness);
    tile.fill(Qt::transparent);
    QPainter painter(&tile);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QImage picture = m_cache.thumbnail(photo.file);
    QRect area({}, picture.isNull() ? QSize(40, 40) : picture.size().scaled(tile.size(), Qt::KeepAspectRatio));
    area.moveCenter(tile.rect().center());
    painter.setOpacity(photo.enabled ? 1 : 0.35);
    if (picture.isNull())
        themeIcon(m_cache.failure(photo.file).isEmpty() ? "photo" : "warning").paint(&painter, area);
    else
        painter.drawImage(area, picture);
    // Its colour in the view of source photos.
    painter.fillRect(area.adjusted(0, area.height() - 3 * sharpness, 0, 0), toColour(colourOfPhoto(place)));
    painter.end();
    tile.setDevicePixelRatio(sharpness);
    return tile;
}

} // namespace spolvero
