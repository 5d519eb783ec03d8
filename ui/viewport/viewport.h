#pragma once

#include "bake/brush.h"
#include "viewport/navigator.h"
#include "viewport/tool.h"

#include <QOpenGLWidget>

namespace spolvero {

class Easel;
class Editor;

/// Who asks for a photo's preview. The last one that does is shown.
enum class PreviewSource : uint8_t { Layer, Tool };

/// Shown in place of the document's layers and textures.
struct StandIn {
    CanvasImages pixels;
    vec4 background;
};

/// Shows the editor's document through an Easel, with overlays on top.
class Viewport : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit Viewport(const Editor& editor);
    ~Viewport() override;

    Navigator& navigator() { return m_navigator; }
    const ViewStyle& viewStyle() const { return m_style; }
    void setViewStyle(const ViewStyle& style);
    void setShading(Shading shading);
    bool showsDiagnostics() const { return m_style.isDiagnostic(); }
    /// The layer `replaces`, if any, is hidden for as long as the preview shows. A preview does not follow a stroke,
    /// so a stroke puts it aside until it changes.
    void setPhotoPreview(PreviewSource source, const std::optional<PhotoPreview>& preview, LayerId replaces = 0);
    const PhotoPreview* photoPreview() const;
    void setStandIn(std::optional<StandIn> standIn);
    bool showsStandIn() const { return m_standIn.has_value(); }

    /// Null until one is set. Use the Toolbox to change it.
    Tool* tool() const { return m_tool; }
    void setTool(Tool* tool);
    /// It must live as long as the viewport is shown.
    void addOverlay(Overlay* overlay) { m_overlays.push_back(overlay); }
    void updateOverlays();
    void updateOverlays(const QRectF& area);

    std::optional<SurfaceHit> pick(QPointF position);
    /// While the view moves, slow frames are drawn with fewer pixels.
    void setMoving(bool moving);

    /// Paints on `document`, which is the editor's or that with a layer added. The brush's radius is in logical pixels.
    /// The picture holds still until the stroke ends. An edit of the document cancels it.
    void beginStroke(const Document& document, Brush brush, LayerId layer, StrokeTarget target);
    void extendStroke(const Pointer& pointer);
    /// The stroke's document as painted, unless nothing changed.
    std::optional<Document> endStroke();
    void cancelStroke();
    bool isStroking() const { return m_stroking; }
    /// The stroke's document as painted so far, if a stroke is going on.
    std::optional<Document> documentWithStroke();

Q_SIGNALS:
    void viewStyleChanged();
    /// Escape was pressed, and the tool had no use for it.
    void escaped();
    /// OpenGL failed. The message is for the user.
    void failed(const QString& message);

protected:
    void initializeGL() override;
    void paintGL() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class Sheet;
    struct Preview {
        PhotoPreview photo;
        LayerId replaces = 0;
        bool setAside = false;
    };

    /// Brings the easel up to date and hands it over, with its context current.
    void useEasel(const std::function<void(Easel&)>& use);
    const Preview* shownPreview() const;
    void synchronise();
    void releaseEasel();
    void fitScreen();
    void showDocumentAgain();

    const Editor& m_editor;
    Navigator m_navigator;
    ViewStyle m_style;
    std::map<PreviewSource, Preview> m_previews;
    std::optional<StandIn> m_standIn;
    std::unique_ptr<Easel> m_easel;
    Sheet* m_sheet;
    Tool* m_tool = nullptr;
    std::vector<Overlay*> m_overlays;
    bool m_documentIsStale = true;
    bool m_stroking = false;
    bool m_moving = false;
    double m_detail = 1;
    QString m_lastFailure;
};

} // namespace spolvero
