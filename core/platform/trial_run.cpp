#include "platform/trial_run.h"

#include <cerrno>
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace spolvero {

bool crashesInTrial(const std::function<void()>& work, size_t allowedSeconds) {
    const pid_t child = fork();
    if (child == 0) {
        for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGXCPU})
            std::signal(signal, [](int) { _exit(1); });
        const rlimit time{allowedSeconds, allowedSeconds + 1};
        setrlimit(RLIMIT_CPU, &time);
        [&]() noexcept { work(); }();
        _exit(0);
    }
    int status = 0;
    while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return status != 0;
}

} // namespace spolvero
