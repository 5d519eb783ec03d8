#include "widgets/job_display.h"

#include "jobs.h"
#include "widgets/form.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPointer>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace spolvero {

/// The title, bar and cancel button of one job, laid out in `host`.
class JobRow : public QObject {
public:
    JobRow(QWidget* host, QBoxLayout::Direction direction, QAbstractButton* cancelButton)
        : QObject(host), m_title(plainLabel({})), m_bar(new QProgressBar) {
        m_bar->setRange(0, 1000);
        m_bar->setTextVisible(false);
        m_bar->setMinimumWidth(160);
        cancelButton->setObjectName("cancelJob");
        cancelButton->setText(JobDisplay::tr("Cancel"));
        auto* layout = new QBoxLayout(direction, host);
        layout->setSpacing(10);
        layout->addWidget(m_title);
        layout->addWidget(m_bar);
        layout->addWidget(cancelButton, 0, Qt::AlignRight);
        connect(cancelButton, &QAbstractButton::clicked, this, &JobRow::cancel);
    }

    /// Follows the newest job of a kind. False when there is none.
    bool follow(const Jobs& jobs, JobKind kind) {
        m_job = nullptr;
        for (Job* job : jobs.running()) {
            if (job->kind() == kind && !job->isCancelled())
                m_job = job;
        }
        if (m_job) {
            m_title->setText(m_job->title());
            m_bar->setValue(qRound(m_job->share() * m_bar->maximum()));
        }
        return m_job != nullptr;
    }

    void cancel() {
        if (m_job)
            m_job->cancel();
    }

private:
    QLabel* m_title;
    QProgressBar* m_bar;
    QPointer<Job> m_job;
};

JobDisplay::JobDisplay(Jobs& jobs)
    : m_jobs(jobs), m_dialog(new QDialog(this)),
      m_background(new JobRow(this, QBoxLayout::LeftToRight, new QToolButton)),
      m_blocking(new JobRow(m_dialog, QBoxLayout::TopToBottom, new QPushButton)) {
    layout()->setContentsMargins({});
    hide();
    m_dialog->setObjectName("progressDialog");
    m_dialog->setModal(true);
    m_dialog->setMinimumWidth(380);
    m_dialog->layout()->setContentsMargins(18, 18, 18, 14);
    connect(m_dialog, &QDialog::rejected, m_blocking, &JobRow::cancel);

    qApp->installEventFilter(this);

    // Waiting for the first tick keeps short jobs from flashing up.
    m_timer.setInterval(200);
    connect(&m_timer, &QTimer::timeout, this, &JobDisplay::refresh);
    connect(&jobs, &Jobs::runningChanged, this, [this] {
        if (!m_blocking->follow(m_jobs, JobKind::Blocking))
            m_dialog->hide();
        if (!m_timer.isActive())
            m_timer.start();
    });
}

/// Blocks from a job's start, before its dialog shows: its result would overwrite an edit made in between.
bool JobDisplay::eventFilter(QObject*, QEvent* event) {
    constexpr std::array beginsAnEdit{QEvent::MouseButtonPress, QEvent::MouseButtonDblClick,
                                      QEvent::TabletPress,      QEvent::KeyPress,
                                      QEvent::Shortcut,         QEvent::Drop};
    return std::ranges::contains(beginsAnEdit, event->type()) && !QApplication::activeModalWidget() &&
           m_blocking->follow(m_jobs, JobKind::Blocking);
}

void JobDisplay::refresh() {
    setVisible(m_background->follow(m_jobs, JobKind::Background));
    m_dialog->setVisible(m_blocking->follow(m_jobs, JobKind::Blocking));
    if (m_jobs.running().empty())
        m_timer.stop();
}

} // namespace spolvero
