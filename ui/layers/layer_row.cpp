#include "layers/layer_row.h"

#include "conversions.h"
#include "document/adjustment.h"
#include "document/layer_edits.h"
#include "editor.h"
#include "layers/active_layer.h"
#include "theme.h"
#include "widgets/binding.h"

#include <QPainter>

namespace spolvero {
namespace {

constexpr int thumbnailSide = 28;
constexpr int indentStep = 14;
constexpr int deepestIndent = 6;

void paintChequers(QPainter& painter, const QRect& area) {
    constexpr int count = 4;
    constexpr int side = thumbnailSide / count;
    for (int i = 0; i < count * count; ++i)
        painter.fillRect(QRect(area.topLeft() + QPoint(i % count, i / count) * side, QSize(side, side)),
                         colours::control.lighter((i + i / count) % 2 ? 120 : 165));
}

/// What the row's name and thumbnail do not tell.
QString summaryOf(const Document& document, const Layer& layer) {
    QStringList parts;
    if (layer.blend != (layer.isGroup ? BlendMode::PassThrough : BlendMode::Normal))
        parts << blendModeNames()[static_cast<int>(layer.blend)];
    if (layer.opacity < 1)
        parts << QString::number(qRound(layer.opacity / percent)) + '%';
    QStringList channels;
    for (const Channel channel : allChannels) {
        if (!layer.isGroup && hasChannel(document, layer, channel) &&
            !std::ranges::contains(layer.mutedChannels, channel))
            channels << toQString(channelName(channel));
    }
    if (!channels.isEmpty() && channels != QStringList(toQString(channelName(Channel::BaseColour))))
        parts << channels.join(", ");
    return parts.join(" · ");
}

void paintText(QPainter& painter, QRect area, const QString& name, const QString& summary) {
    const auto line = [&](const QString& text, Qt::Alignment alignment) {
        painter.drawText(area, alignment, painter.fontMetrics().elidedText(text, Qt::ElideRight, area.width()));
    };
    line(name.simplified(), summary.isEmpty() ? Qt::AlignVCenter : Qt::AlignTop);
    QFont small = painter.font();
    small.setPointSizeF(painter.fontInfo().pointSizeF() * 0.85);
    painter.setFont(small);
    painter.setPen(colours::dimText.lighter(110));
    line(summary, Qt::AlignBottom);
}

} // namespace

RowParts::RowParts(const QRect& row, const Document& document, const Layer& layer)
    : indent(row.left() + 26 + indentStep * std::min(static_cast<int>(depthOf(document, layer)), deepestIndent)),
      eye(row.left(), row.top(), 26, row.height()) {
    int left = indent;
    const auto take = [&](int width, int height, int gap) {
        left += width + gap;
        return QRect(left - width - gap, row.top() + (row.height() - height) / 2, width, height);
    };
    if (layer.isGroup)
        fold = take(indentStep, row.height(), 0);
    content = take(layer.isGroup ? 22 : thumbnailSide, thumbnailSide, 6);
    if (layer.hasMask())
        mask = take(thumbnailSide, thumbnailSide, 6);
    constexpr int lockWidth = 20;
    const int locks = document.locks(layer) + layer.alphaLocked;
    text = take(std::max(row.right() - 4 - locks * lockWidth - left, 0), row.height() - 4, 0);
    if (layer.alphaLocked)
        alphaLock = take(lockWidth, row.height(), 0);
    if (document.locks(layer))
        lock = take(lockWidth, row.height(), 0);
}

LayerRowDelegate::LayerRowDelegate(const Editor& editor, QObject* parent)
    : QStyledItemDelegate(parent), m_editor(editor) {
    connect(&editor, &Editor::documentChanged, this, [this] { m_thumbnails.follow(m_editor.document()); });
}

const Layer* LayerRowDelegate::layerAt(const QModelIndex& index) const {
    return m_editor.document().layer(index.data(layerIdRole).toUInt());
}

QSize LayerRowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const {
    return {0, std::max(thumbnailSide + 8, option.fontMetrics.height() * 2 + 2)};
}

void LayerRowDelegate::updateEditorGeometry(QWidget* field, const QStyleOptionViewItem& option,
                                            const QModelIndex& index) const {
    if (const Layer* layer = layerAt(index))
        field->setGeometry(RowParts(option.rect, m_editor.document(), *layer).text.adjusted(-2, 4, 0, -4));
}

void LayerRowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const Layer* layer = layerAt(index);
    if (!layer)
        return;
    const Document& document = m_editor.document();
    const RowParts parts(option.rect, document, *layer);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, colours::selection);
    else if (option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, colours::panel);
    for (int x = parts.eye.right() + indentStep / 2; x < parts.indent; x += indentStep)
        painter->fillRect(x, option.rect.top(), 1, option.rect.height(), colours::control.lighter(130));

    paintIcon(*painter, parts.eye, layer->visible ? "visible" : "hidden");
    paintIcon(*painter, parts.fold, index.data(foldedRole).toBool() ? "right" : "down", 12);
    paintIcon(*painter, parts.alphaLock, "layer_alpha_lock", 14);
    painter->setOpacity(layer->locked ? 1 : 0.4);
    paintIcon(*painter, parts.lock, "layer_lock", 14);
    painter->setOpacity(document.shows(*layer) ? 1 : 0.45);
    paintThumbnails(*painter, parts, *layer);
    painter->setFont(option.font);
    painter->setPen(colours::text);
    paintText(*painter, parts.text, toQString(layer->name), summaryOf(document, *layer));
    painter->restore();
}

void LayerRowDelegate::paintIcon(QPainter& painter, const QRect& area, const QString& name, int side) const {
    if (area.isEmpty())
        return;
    if (!m_icons.contains(name))
        m_icons[name] = themeIcon(name);
    m_icons[name].paint(&painter, QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, {side, side}, area));
}

void LayerRowDelegate::paintThumbnails(QPainter& painter, const RowParts& parts, const Layer& layer) const {
    const Document& document = m_editor.document();
    const auto badge = [&](const QRect& thumbnail, const QString& icon) {
        const QRect corner(thumbnail.bottomRight() - QPoint(12, 12), QSize(13, 13));
        painter.fillRect(corner, colours::well);
        paintIcon(painter, corner, icon, 11);
    };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    if (const QImage content = m_thumbnails.content(document, layer); content.isNull()) {
        paintIcon(painter, parts.content, layer.isGroup ? "layer_group" : "layer_adjustment", 20);
    } else {
        paintChequers(painter, parts.content);
        painter.drawImage(parts.content, content);
    }
    if (layer.photos || layer.fill)
        badge(parts.content, layer.photos ? "photo" : "layer_fill");
    if (!layer.hasMask())
        return;

    painter.drawImage(parts.mask, m_thumbnails.mask(document, layer));
    if (layer.maskSettings.generator)
        badge(parts.mask, "layer_fill");
    painter.setPen(colours::disabledText);
    painter.drawRect(parts.mask.adjusted(0, 0, -1, -1));
    painter.setRenderHint(QPainter::Antialiasing);
    if (!layer.maskSettings.enabled) {
        painter.setPen(QPen(QColor(0xe0, 0x50, 0x48), 2));
        painter.drawLine(parts.mask.topLeft(), parts.mask.bottomRight());
        painter.drawLine(parts.mask.bottomLeft(), parts.mask.topRight());
    }
    if (&layer == m_editor.activeLayer()) {
        painter.setPen(QPen(colours::accent, 2));
        painter.drawRoundedRect((m_editor.editsMask() ? parts.mask : parts.content).adjusted(-1, -1, 1, 1), 2, 2);
    }
}

} // namespace spolvero
