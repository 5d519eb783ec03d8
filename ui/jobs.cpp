#include "jobs.h"

#include <QThread>

namespace spolvero {
namespace {

/// Why `work` failed, or nothing.
QString failureOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Cancelled&) {
        return {};
    } catch (const std::bad_alloc&) {
        return Jobs::tr("There is not enough memory.");
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace

Jobs::~Jobs() {
    for (Job* job : m_running)
        job->cancel();
    for (Job* job : m_running)
        job->m_thread->wait();
}

Job* Jobs::launch(const QString& title, JobKind kind, std::function<void(const Progress&)> work,
                  std::function<void()> done) {
    auto* job = new Job(title, kind, this);
    job->m_thread = QThread::create([job, work = std::move(work)] {
        const Progress progress([job](double share) {
            job->m_share = share;
            return !job->isCancelled();
        });
        job->m_failure = failureOf([&] { work(progress); });
    });
    job->m_thread->setParent(job);
    connect(job->m_thread, &QThread::finished, job, [this, job, done = std::move(done)] {
        job->m_thread->wait();
        std::erase(m_running, job);
        Q_EMIT runningChanged();
        if (!job->isCancelled() && job->m_failure.isEmpty())
            job->m_failure = failureOf(done);
        Q_EMIT job->ended();
        if (!job->isCancelled() && !job->m_failure.isEmpty() && job->m_announcesFailure)
            Q_EMIT failed(job->m_failure);
        job->deleteLater();
    });
    m_running.push_back(job);
    job->m_thread->start();
    Q_EMIT runningChanged();
    return job;
}

} // namespace spolvero
