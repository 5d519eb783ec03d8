#pragma once

#include "document/document.h"
#include "paint/brush.h"
#include "tools/brush_settings.h"
#include "tools/layer_stroke.h"
#include "viewport/tool.h"

#include <QObject>

namespace spolvero {

class MainWindow;

/// Paints, erases or masks. Each stroke is one undo step.
class BrushTool : public QObject, public Tool {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Paint, Erase, Mask };

    BrushTool(MainWindow& window, BrushSettings& settings, Mode mode);

    QString hint() const override;
    bool worksInUvView() const override { return true; }
    bool paints() const override { return true; }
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

Q_SIGNALS:
    void activated();

private:
    void moveOutline(const std::optional<QPointF>& position);

    MainWindow& m_window;
    BrushSettings& m_settings;
    Mode m_mode;
    LayerStroke m_stroke;
    std::optional<QPointF> m_outline;
    QRectF m_outlineArea;
};

/// Gives the brush the colour of the model at a position, if the model is there.
void pickColour(MainWindow& window, BrushSettings& settings, QPointF position);

} // namespace spolvero
