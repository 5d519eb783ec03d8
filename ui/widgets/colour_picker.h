#pragma once

#include <QWidget>

class QLineEdit;
class QVBoxLayout;

namespace spolvero {

class ColourWheel;

/// A ring of hues around a square of saturation and value, and beside it a hex entry.
class ColourPicker : public QWidget {
    Q_OBJECT

public:
    ColourPicker();

    /// Emits nothing.
    void setColour(const QColor& colour);
    /// Above the hex entry.
    void addBeside(QWidget* widget);

Q_SIGNALS:
    void edited(const QColor& colour);

private:
    void showHex();

    ColourWheel* m_wheel;
    QLineEdit* m_hex;
    QVBoxLayout* m_beside;
};

} // namespace spolvero
