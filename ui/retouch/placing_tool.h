#pragma once

#include "retouch/artwork_frame.h"
#include "retouch/tool_parts.h"

namespace spolvero {

/// Shows artwork on the model as it would land, in a frame with handles, until Enter applies it or Escape drops it.
class PlacingTool : public QObject, public Tool {
    Q_OBJECT

public:
    struct Placing {
        QString label; ///< Of the undo step.
        ShownArtwork shown;
        std::function<Brush(Viewport&)> brush;
        LayerStroke::Preparation prepare;
    };

    explicit PlacingTool(MainWindow& window);

    QString hint() const override;
    QCursor cursor() const override { return Qt::SizeAllCursor; }
    bool worksInUvView() const override { return true; }
    bool paints() const override { return true; }
    void deactivate() override { stop(); }
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer&) override { m_frame.letGo(); }
    bool holdsWork() const override { return isPlacing(); }
    void confirm() override;
    bool cancel() override;
    void paintOverlay(QPainter& painter) override;

Q_SIGNALS:
    /// The user has applied it or dropped it.
    void ended();
    void placingChanged();

protected:
    /// The tool must be the current one.
    void place(Placing placing, Viewport& viewport, const ArtworkPlace& where);
    bool isPlacing() const { return m_placing.has_value(); }
    /// After a change of anything but its place.
    void showAgain();
    /// Flip, Apply and Cancel.
    void addButtons(Form& form);

    MainWindow& window() const { return m_window; }
    const ArtworkPlace& lastPlace() const { return m_frame.place; }
    virtual ArtworkUse use() const { return ArtworkUse::Colours; }

private:
    void followView();
    void show();
    void stop();

    MainWindow& m_window;
    LiveStroke m_stroke;
    std::optional<Placing> m_placing;
    Viewport* m_viewport = nullptr;
    ArtworkFrame m_frame;
    QPointF m_viewCentre;
    QTimer m_rest;
};

} // namespace spolvero
