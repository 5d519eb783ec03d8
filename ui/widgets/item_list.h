#pragma once

#include <QListWidget>

namespace spolvero {

/// A list for a panel. It says what it is for while empty, and scrolls only up and down.
class ItemList : public QListWidget {
public:
    explicit ItemList(const QString& name);

    /// Adds or removes rows at the end and keeps the others, so that refilling them in place keeps the scroll position
    /// and is safe inside the list's own signals.
    void setRowCount(size_t rows);
    /// For the rows that `setRowCount` adds. Setting a row's flags later would reset a name that is being typed.
    void allowRenaming() { m_allowsRenaming = true; }
    /// Shown while there are no rows.
    void setPlaceholder(const QString& text) { m_placeholder = text; }
    QSize sizeHint() const override { return {160, minimumHeight()}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_placeholder;
    bool m_allowsRenaming = false;
};

} // namespace spolvero
