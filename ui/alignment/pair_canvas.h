#pragma once

#include "alignment/markers.h"
#include "document/photo.h"
#include "widgets/picture_view.h"

#include <QImage>
#include <QPointer>

namespace spolvero {

class Job;
class Jobs;

/// The photo's side of aligning by points. Its signals and markers are in pixels of the photo's lens.
class PairCanvas : public PictureView {
    Q_OBJECT

public:
    explicit PairCanvas(Jobs& jobs);

    /// Reads the photo in the background, at full size.
    void setPhoto(const PhotoFile& file, ivec2 lensSize);
    void releasePhoto();
    void setMarkers(std::vector<Marker> markers, const QString& caption);
    QPointF widgetPosition(QPointF pixel) const;

Q_SIGNALS:
    /// On the photo, and away from any marker.
    void clicked(QPointF pixel);
    void markerPressed(size_t index, Qt::KeyboardModifiers modifiers);
    void markerDropped(size_t index, QPointF pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QPointF pixelAt(QPointF position) const;
    std::vector<Marker> markersInWidget() const;
    void paintPhoto(QPainter& painter) const;

    Jobs& m_jobs;
    QPointer<Job> m_reading;
    std::vector<QImage> m_levels; ///< Each half the size of the one before.
    QSizeF m_lensSize{1, 1};
    std::vector<Marker> m_markers;
    QString m_caption;
    std::optional<size_t> m_grabbed;
    QPointF m_pressed;
    QPointF m_last;
    bool m_moved = false;
};

} // namespace spolvero
