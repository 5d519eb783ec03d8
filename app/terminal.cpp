#include "terminal.h"

#include "base/stopwatch.h"
#include "platform/system.h"

#include <cmath>
#include <iostream>
#include <memory>
#include <mutex>

namespace spolvero {
namespace {

constexpr const char* clearLine = "\r\033[K";

class ProgressLine {
public:
    explicit ProgressLine(std::string step) : m_step(std::move(step)) {}
    ~ProgressLine() { std::cerr << clearLine; }

    void show(double share) {
        const std::scoped_lock lock(m_mutex);
        const int percent = static_cast<int>(100 * share);
        if (percent <= m_percent)
            return;
        m_percent = percent;
        std::cerr << clearLine << m_step << ": " << percent << "%";
        if (m_running.seconds() > 2 && percent > 0)
            std::cerr << ", " << std::ceil(m_running.seconds() * (1 - share) / share) << " s left";
    }

private:
    std::string m_step;
    Stopwatch m_running;
    std::mutex m_mutex;
    int m_percent = -1;
};

} // namespace

Progress terminalProgress(std::string step) {
    if (!standardErrorIsTerminal())
        return {};
    return Progress([line = std::make_shared<ProgressLine>(std::move(step))](double share) {
        line->show(share);
        return true;
    });
}

void printNotices(const Notices& notices) {
    for (const std::string& notice : notices)
        std::cerr << "spolvero: note: " << notice << "\n";
}

} // namespace spolvero
