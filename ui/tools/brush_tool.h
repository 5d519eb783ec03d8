#pragma once

#include "tools/brush_like_tool.h"

namespace spolvero {

/// Paints, erases or masks.
class BrushTool : public BrushLikeTool {
    Q_OBJECT

public:
    enum class Mode : uint8_t { Paint, Erase, Mask };

    BrushTool(MainWindow& window, Mode mode) : BrushLikeTool(window), m_mode(mode) {}

    QString hint() const override;
    void activate() override;

Q_SIGNALS:
    void activated();

private:
    void start(const Pointer& pointer) override;
    void startWithEraserEnd(const Pointer& pointer) override;

    Mode m_mode;
};

/// Gives the brush the model's colour at a position, and its values in the other channels that the brush paints.
void pickColour(MainWindow& window, QPointF position);

} // namespace spolvero
