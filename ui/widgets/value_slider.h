#pragma once

#include <QWidget>

class QLineEdit;

namespace spolvero {

struct SliderRange {
    double least = 0;
    double most = 100;
    QString unit;
    int decimals = 0;
    bool logarithmic = false;
};

/// A bar that holds its own label and number. Drag it, with Shift for fine steps, or click it to type.
class ValueSlider : public QWidget {
    Q_OBJECT

public:
    ValueSlider(const QString& label, SliderRange range);

    double value() const { return m_value; }
    /// Emits nothing.
    void setValue(double value);
    /// Sets the value as the user would: rounded, within the range, and announced.
    void edit(double value);
    /// The width that the number leaves for the label.
    int roomForLabel() const;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

Q_SIGNALS:
    void edited(double value);
    /// Ends a drag, a typed entry or a key's step.
    void finished();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    double shareOf(double value) const;
    double valueAt(double share) const;
    QString number() const;
    void startTyping();
    void finishTyping();

    SliderRange m_range;
    double m_value;
    double m_dragShare = 0;
    double m_dragX = 0;
    bool m_dragged = false;
    QLineEdit* m_field;
};

} // namespace spolvero
