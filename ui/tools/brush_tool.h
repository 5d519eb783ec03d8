#pragma once

#include "bake/brush.h"
#include "document/document.h"
#include "viewport/tool.h"

#include <QObject>

namespace spolvero {

class MainWindow;

/// The brush that the painting tools share. Its radius is in logical pixels.
class BrushSettings : public QObject {
    Q_OBJECT

public:
    static constexpr float smallestRadius = 0.5F;
    static constexpr float largestRadius = 500;

    using QObject::QObject;

    const Brush& brush() const { return m_brush; }
    void setBrush(const Brush& brush);
    void setColour(vec3 colour);

Q_SIGNALS:
    void changed();

private:
    Brush m_brush{.colour = {0.78F, 0.27F, 0.2F}};
};

/// Paints, erases or masks. Each stroke is one undo step.
class BrushTool : public QObject, public Tool {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Paint, Erase, Mask };

    BrushTool(MainWindow& window, BrushSettings& settings, Mode mode);

    QString hint() const override;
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
    struct Stroke {
        LayerId layer = 0;
        bool onNewLayer = false;
        StrokeTarget target = StrokeTarget::Pixels;
        QString label;
        QPointF start;
    };

    bool canChange(const Layer* layer);
    void commit(const Document& painted);
    void explainEmptyStroke(QPointF position);
    void moveOutline(const std::optional<QPointF>& position);

    MainWindow& m_window;
    BrushSettings& m_settings;
    Mode m_mode;
    Stroke m_stroke;
    std::optional<QPointF> m_outline;
    QRectF m_outlineArea;
};

/// Gives the brush the colour of the model at a position, if the model is there.
void pickColour(MainWindow& window, BrushSettings& settings, QPointF position);

} // namespace spolvero
