#pragma once

#include "base/progress.h"

#include <QObject>
#include <atomic>
#include <memory>
#include <optional>
#include <vector>

namespace spolvero {

enum class JobKind : uint8_t {
    Blocking,   ///< The user waits for it, behind a dialog.
    Background, ///< Shown in the status bar while the user works on.
    Quiet,      ///< Not shown, nor is its failure.
};

/// Work on a thread of its own. It deletes itself after `ended`.
class Job : public QObject {
    Q_OBJECT

public:
    Job(QString title, JobKind kind, QObject* parent) : QObject(parent), m_title(std::move(title)), m_kind(kind) {}

    const QString& title() const { return m_title; }
    JobKind kind() const { return m_kind; }
    /// For background work that the user now has to wait for.
    void makeBlocking() { m_kind = JobKind::Blocking; }
    double share() const { return m_share; }
    /// The work stops at its next report, and its result is dropped.
    void cancel() { m_cancelled = true; }
    bool isCancelled() const { return m_cancelled; }
    /// Empty unless it failed. Read it once the job has ended.
    const QString& failure() const { return m_failure; }
    /// For a caller that tells the user about a failure itself.
    void keepFailureQuiet() { m_announcesFailure = false; }

Q_SIGNALS:
    /// After success, failure or cancelling alike.
    void ended();

private:
    friend class Jobs;

    QString m_title;
    JobKind m_kind;
    std::atomic<double> m_share = 0;
    std::atomic<bool> m_cancelled = false;
    QString m_failure;
    bool m_announcesFailure = m_kind != JobKind::Quiet;
    QThread* m_thread = nullptr;
};

/// Runs long work off the window's thread.
class Jobs : public QObject {
    Q_OBJECT

public:
    /// Cancels what still runs and waits for it.
    ~Jobs() override;

    /// Calls `work(const Progress&)` on another thread, where it must touch only what it captured by value, and then
    /// `done(result)` on this one, unless the work threw or was cancelled.
    template <class Work, class Done>
    Job* start(const QString& title, JobKind kind, Work work, Done done) {
        auto result = std::make_shared<std::invoke_result_t<Work, const Progress&>>();
        return launch(
            title, kind, [result, work = std::move(work)](const Progress& progress) { *result = work(progress); },
            [result, done = std::move(done)] { done(std::move(*result)); });
    }

    /// Oldest first.
    const std::vector<Job*>& running() const { return m_running; }

Q_SIGNALS:
    void runningChanged();
    /// A job that is not quiet threw. The message is for the user.
    void failed(const QString& message);

private:
    Job* launch(const QString& title, JobKind kind, std::function<void(const Progress&)> work,
                std::function<void()> done);

    std::vector<Job*> m_running;
};

} // namespace spolvero
