#pragma once

#include <QWidget>
#include <vector>

namespace spolvero {

/// Colours to click, in rows of a fixed number.
class ColourGrid : public QWidget {
    Q_OBJECT

public:
    static constexpr int columns = 12;

    ColourGrid(const QString& name, const QString& tip);

    void setColours(std::vector<QColor> colours);
    /// Where a colour is drawn.
    QRectF cell(size_t index) const;

Q_SIGNALS:
    void chosen(const QColor& colour);
    void rightClicked(size_t index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    size_t rowCount() const;

    std::vector<QColor> m_colours;
};

} // namespace spolvero
