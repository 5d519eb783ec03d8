#pragma once

#include "viewport/navigator.h"
#include "viewport/shared_easel.h"
#include "viewport/tool.h"

#include <QTimer>
#include <QWidget>

namespace spolvero {

/// The 3D view or the UV view: shows the shared easel's picture, with overlays on top.
///
/// It reads the changed pixels back and paints them as any widget does. Without a GPU, letting Qt compose the whole
/// window through OpenGL instead costs many times what a dab does.
class Viewport : public QWidget {
    Q_OBJECT

public:
    enum class Kind : uint8_t { Solid, Flat };

    Viewport(const Editor& editor, SharedEasel& easel, Kind kind);

    bool isFlat() const { return m_kind == Kind::Flat; }
    Navigator& navigator() { return m_navigator; }
    SharedEasel& easel() { return m_easel; }
    /// As `SharedEasel::use`, with this view set.
    void useEasel(const std::function<void(Easel&)>& work);
    /// The easel's view pixels per logical pixel.
    double pixelRatio() const { return devicePixelRatioF() * m_detail; }

    const ViewStyle& viewStyle() const { return m_style; }
    void setViewStyle(const ViewStyle& style);
    void setShading(Shading shading);
    bool showsDiagnostics() const { return m_style.isDiagnostic(); }
    /// As it is now, without overlays.
    QImage picture();

    /// Null until one is set. Use the Toolbox to change it.
    Tool* tool() const { return m_tool; }
    void setTool(Tool* tool);
    /// The tool's overlay is drawn in one view at a time.
    void setShowsTool(bool shown);
    /// It must live as long as the viewport is shown.
    void addOverlay(Overlay* overlay) { m_overlays.push_back(overlay); }
    void updateOverlays() { update(); }
    void updateOverlays(const QRectF& area) { update(area.toAlignedRect()); }

    std::optional<SurfaceHit> pick(QPointF position);
    /// While the view moves, slow frames are drawn with fewer pixels.
    void setMoving(bool moving);

Q_SIGNALS:
    void viewStyleChanged();
    /// The pointer has come into this view, and its events are about to reach the tool.
    void pointedAt();
    /// Escape was pressed, and the tool had no use for it.
    void escaped();
    /// The picture was brought up to date.
    void refreshed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void requestFrame();
    /// Gives the area that changed.
    QRect refresh();
    void prepareForPainting();
    void fitScreen();
    QImage frame() const;

    SharedEasel& m_easel;
    Kind m_kind;
    Navigator m_navigator;
    View m_view;
    ViewStyle m_style;
    Image m_frame;
    QTimer m_frameTimer;
    QTimer m_idleTimer;
    Tool* m_tool = nullptr;
    std::vector<Overlay*> m_overlays;
    bool m_showsTool = true;
    bool m_isStale = true;
    bool m_moving = false;
    double m_detail = 1;
};

} // namespace spolvero
