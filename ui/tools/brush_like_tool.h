#pragma once

#include "tools/brush_settings.h"
#include "tools/layer_stroke.h"

#include <QObject>
#include <QRegion>

namespace spolvero {

/// A tool that is dragged like a brush. It gets the outline, resizing, the stabiliser, Shift-click lines, a gentle
/// start with a pen, its eraser end, and Escape. Each stroke is one undo step.
class BrushLikeTool : public QObject, public Tool {
    Q_DECLARE_TR_FUNCTIONS(BrushLikeTool)

public:
    explicit BrushLikeTool(MainWindow& window);

    bool worksInUvView() const override { return true; }
    bool paints() const override { return true; }
    bool followsSymmetry() const override { return true; }
    void activate() override;
    void deactivate() override { leave(); }
    void hover(const Pointer& pointer) override;
    void leave() override;
    void press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void resize(double pixels) override;
    bool cancel() override;
    void paintOverlay(QPainter& painter) override;

protected:
    /// Gets the brush from `BrushSettings::brushFor`.
    using MakeApplicator = std::function<std::shared_ptr<Applicator>(Brush, LayerId, StrokeTarget)>;

    /// A press. It calls `beginStroke`, unless it means something else, such as choosing a source.
    /// For a Shift-click line, the position is where the line starts.
    virtual void start(const Pointer& pointer) = 0;
    /// A press with the pen's other end.
    virtual void startWithEraserEnd(const Pointer& pointer);
    /// Only from those two. False when no stroke can begin, which the user has been told.
    bool beginStroke(const QString& label, LayerStroke::Intent intent, const MakeApplicator& makeApplicator);
    /// The same for a stroke that takes paint away or, on a mask, hides or shows.
    void beginErasing(LayerStroke::Intent intent, bool shows);

    MainWindow& window() const { return m_window; }
    bool isStroking() const { return m_stroke.isActive(); }
    /// The middle of the outline, while the pointer is in a view.
    const std::optional<QPointF>& brushPosition() const { return m_position; }
    /// Of the outline, in logical pixels.
    double brushRadius() const { return m_radius; }

private:
    /// Where the last stroke ended.
    struct End {
        const Viewport* viewport = nullptr;
        Camera camera;
        QPointF position;
        std::optional<dvec3> onSurface;
    };

    std::optional<QPointF> lineStart(const Pointer& pointer) const;
    void extend(const Pointer& pointer);
    void moveOutline(const std::optional<QPointF>& position, const std::optional<QPointF>& tether = {});

    MainWindow& m_window;
    BrushSettings& m_settings;
    LayerStroke m_stroke;
    Pointer m_last;                // as the stroke has it, behind the stabiliser
    bool m_awaitsPressure = false; // a pen has come down at m_last
    bool m_drawsLine = false;
    std::optional<End> m_end;

    std::optional<QPointF> m_position;
    std::optional<QPointF> m_tether; // the pointer that pulls the brush, or the start of a line
    double m_radius = 0;
    std::vector<QPointF> m_echoes; // of symmetry
    QRegion m_outlineArea;
};

} // namespace spolvero
