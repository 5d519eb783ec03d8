#pragma once

#include "document/photo.h"
#include "viewport/tool.h"

#include <QColor>
#include <QObject>
#include <array>

namespace spolvero {

class Editor;
class MainWindow;
class Navigator;
class Viewport;

/// Draws the photos' cameras in the viewport, and looks through the active one with its photo laid on top.
class CameraViews : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit CameraViews(MainWindow& window);

    double overlayOpacity() const { return m_overlayOpacity; }
    void setOverlayOpacity(double opacity);

    void paintOverlay(QPainter& painter) override;

private:
    struct Frustum {
        Camera camera;
        std::array<dvec3, 4> corners;
        QColor colour;

        bool operator==(const Frustum&) const = default;
    };

    void follow();
    std::array<dvec3, 4> cornersOf(const Camera& camera) const;
    void paintPhoto(QPainter& painter, const Photo& photo);
    void paintFrustums(QPainter& painter);

    MainWindow& m_window;
    Editor& m_editor;
    Viewport& m_viewport;
    Navigator& m_navigator;
    std::vector<Frustum> m_frustums;
    bool m_showsCameras = true;
    double m_overlayOpacity = 0.5;
};

} // namespace spolvero
