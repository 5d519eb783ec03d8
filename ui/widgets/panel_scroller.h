#pragma once

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace spolvero {

/// Scrolls a panel up and down. It asks for the width that the panel's words need, which depends on the language.
class PanelScroller : public QScrollArea {
public:
    explicit PanelScroller(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setFocusPolicy(Qt::NoFocus);
    }

    QSize minimumSizeHint() const override {
        const int needed = widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width();
        return {qBound(220, needed + 2 * frameWidth(), 400), QScrollArea::minimumSizeHint().height()};
    }

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::event(event);
    }
};

} // namespace spolvero
