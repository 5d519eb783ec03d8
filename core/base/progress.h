#pragma once

#include <exception>
#include <functional>

namespace spolvero {

/// Thrown through long work once the user has cancelled it.
class Cancelled : public std::exception {};

/// How long work reports its share done, and learns that it should stop. The default one does neither.
class Progress {
public:
    /// Gets the share done, from 0 to 1, on any thread. Returns false to cancel.
    using Listener = std::function<bool(double)>;

    Progress() = default;
    explicit Progress(Listener listener) : m_listener(std::move(listener)) {}

    /// Throws Cancelled.
    void report(double share) const {
        if (m_listener && !m_listener(m_start + share * m_span))
            throw Cancelled();
    }

    /// The progress of a step that takes this work from one share to another.
    Progress step(double from, double to) const {
        Progress part = *this;
        part.m_start = m_start + from * m_span;
        part.m_span = (to - from) * m_span;
        return part;
    }

private:
    Listener m_listener;
    double m_start = 0;
    double m_span = 1;
};

} // namespace spolvero
