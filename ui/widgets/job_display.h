#pragma once

#include <QTimer>
#include <QWidget>

class QDialog;

namespace spolvero {

class JobRow;
class Jobs;

/// Shows the progress of jobs and cancels them: background ones in itself, blocking ones in a dialog.
class JobDisplay : public QWidget {
    Q_OBJECT

public:
    explicit JobDisplay(Jobs& jobs);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    Jobs& m_jobs;
    QTimer m_timer;
    QDialog* m_dialog;
    JobRow* m_background;
    JobRow* m_blocking;
};

} // namespace spolvero
