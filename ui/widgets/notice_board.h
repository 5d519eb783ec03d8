#pragma once

#include <QWidget>
#include <functional>
#include <string>
#include <vector>

namespace spolvero {

/// A button on a notice. Pressing it also dismisses the notice.
struct Remedy {
    QString text;
    std::function<void()> apply;
};

/// Messages that float over the top of their parent and never interrupt. The oldest make way for new ones.
class NoticeBoard : public QWidget {
    Q_OBJECT

public:
    explicit NoticeBoard(QWidget* parent);

    /// Stays until it is dismissed or the returned widget is deleted. Takes the place of one with the same text.
    QWidget* post(const QString& text, const std::vector<Remedy>& remedies = {});
    /// Shows the first, with a button for the others. Null when there are none.
    QWidget* post(const std::vector<std::string>& notices);
    /// Goes away by itself.
    void flash(const QString& text);
    void clear();
    QStringList texts() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QList<QWidget*> cards() const;
    void place();
};

} // namespace spolvero
