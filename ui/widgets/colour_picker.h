#pragma once

#include <QWidget>

class QLineEdit;

namespace spolvero {

/// A field of saturation and value, a strip of hues, a swatch and a hex entry.
class ColourPicker : public QWidget {
    Q_OBJECT

public:
    ColourPicker();

    /// Emits nothing.
    void setColour(const QColor& colour);

Q_SIGNALS:
    void edited(const QColor& colour);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF field() const;
    QRectF strip() const;
    QRectF swatch() const;

    QColor m_colour;
    float m_hue = 0; // kept apart, since a grey has none
    enum class Drag : uint8_t { Nothing, Field, Strip } m_drag = Drag::Nothing;
    QLineEdit* m_hex;
};

} // namespace spolvero
