#pragma once

#include "render/view.h"

#include <QObject>

#include <functional>

class QOffscreenSurface;
class QOpenGLContext;

namespace spolvero {

class Easel;
class Editor;

/// Who asks for a photo's preview. The last one that does is shown.
enum class PreviewSource : uint8_t { Layer, Tool };

/// Shown in place of the document's layers and textures.
struct StandIn {
    CanvasImages pixels;
    vec4 background;
    LayerId maskOf = 0; ///< Shows this layer's mask in place of the others, also during a stroke.
};

/// The window's one Easel, with its OpenGL context, which the 3D view and the UV view share. It follows the editor.
class SharedEasel : public QObject {
    Q_OBJECT

public:
    SharedEasel(const Editor& editor, QObject* parent);
    ~SharedEasel() override;

    /// Brings the easel up to date and hands it over, with its context current. Does nothing without a document.
    void use(const std::function<void(Easel&)>& work);
    /// Null until first used.
    QOpenGLContext* context() { return m_context.get(); }

    /// The layer `replaces`, if any, is hidden for as long as the preview shows. A preview does not follow a stroke,
    /// so a stroke puts it aside until it changes.
    void setPhotoPreview(PreviewSource source, const std::optional<PhotoPreview>& preview, LayerId replaces = 0);
    const PhotoPreview* photoPreview() const;
    /// Diagnostic views keep a preview that a stroke has put aside.
    void setDiagnosing(bool diagnosing) { m_diagnosing = diagnosing; }
    void setStandIn(std::optional<StandIn> standIn);
    bool showsStandIn() const { return m_standIn.has_value(); }

    /// Shows `document` in place of the editor's until the stroke that `begin` starts has ended.
    void beginStroke(const Document& document, const std::function<void(Easel&)>& begin);
    /// The stroke's document as painted, unless nothing changed.
    std::optional<Document> endStroke();
    void cancelStroke();
    bool isStroking() const { return m_stroking; }
    /// The stroke's document as painted so far, if a stroke is going on.
    std::optional<Document> documentWithStroke();

Q_SIGNALS:
    /// What the views show may have changed.
    void changed();
    /// OpenGL failed. The message is for the user.
    void failed(const QString& message);

private:
    struct Preview {
        PhotoPreview photo;
        LayerId replaces = 0;
        bool setAside = false;
    };

    const Preview* shownPreview() const;
    Document withStandIn(Document document) const;
    Document withoutStandIn(Document painted) const;
    void makeCurrent();
    void synchronise();
    void releaseEasel();
    void showDocumentAgain();

    const Editor& m_editor;
    std::unique_ptr<QOffscreenSurface> m_surface;
    std::unique_ptr<QOpenGLContext> m_context;
    std::unique_ptr<Easel> m_easel;
    std::map<PreviewSource, Preview> m_previews;
    std::optional<StandIn> m_standIn;
    std::optional<Document> m_behindStandIn; ///< That of a stroke on a mask that is shown alone.
    bool m_documentIsStale = true;
    bool m_stroking = false;
    bool m_diagnosing = false;
    QString m_lastFailure;
};

} // namespace spolvero
