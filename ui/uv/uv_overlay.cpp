#include "uv/uv_overlay.h"

#include "conversions.h"
#include "document/laid_flat.h"
#include "editor.h"
#include "geometry/udim.h"
#include "theme.h"
#include "viewport/navigator.h"
#include "viewport/overlay_drawing.h"

#include <QPainter>

namespace spolvero {

void UvOverlay::paintOverlay(QPainter& painter) {
    const std::optional<int> shown = m_navigator.view().flatSet;
    if (!m_editor.hasDocument() || !shown)
        return;
    const TextureSet& set = m_editor.document().sets.at(*shown);
    if (set.tiles.empty())
        return drawCaption(painter, m_navigator.screenCentre(),
                           tr("No UVs yet. Choose Model > Unwrap, or just paint."));
    const auto onScreen = [&](QPointF uv) {
        return m_navigator.project({uv.x(), uv.y() * flatHeightOf(set), 0}).value_or(QPointF());
    };

    for (const int udim : set.tiles) {
        const QPointF corner = toPoint(dvec2(squareOfUdim(udim)));
        const QRectF square = QRectF(onScreen(corner), onScreen(corner + QPointF(1, 1))).normalized();
        if (m_faults && m_faults->overlaps.contains(udim))
            painter.drawImage(square, m_faults->overlaps.at(udim));
        painter.setPen(colours::dimText);
        painter.drawRect(square);
        if (set.udim && square.width() > 60)
            drawCaption(painter, square.bottomLeft() + QPointF(30, -18), QString::number(udim));
    }
    if (!m_faults)
        return;
    painter.setPen(QPen(QColor(255, 220, 0), 6, Qt::SolidLine, Qt::RoundCap));
    for (const QLineF& face : m_faults->collapsed)
        painter.drawLine(onScreen(face.p1()), onScreen(face.p2()) + QPointF(0.01, 0));
    const QString overlap = m_faults->overlaps.empty() ? tr("No UVs overlap") : tr("Red: overlapping UVs");
    const QString collapsed =
        m_faults->collapsed.empty() ? tr("every face has UV area") : tr("yellow: faces without UV area");
    drawCaption(painter, {m_navigator.screenCentre().x(), 2 * m_navigator.screenCentre().y() - 72},
                overlap + "   ·   " + collapsed);
}

} // namespace spolvero
