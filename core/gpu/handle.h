#pragma once

#include <utility>

namespace spolvero {

/// Owns the name of an OpenGL object. Its context must be current when it dies.
class Handle {
public:
    using Deleter = void (*)(unsigned name);

    Handle() = default;
    Handle(unsigned name, Deleter deleter) : m_name(name), m_deleter(deleter) {}
    Handle(Handle&& other) noexcept { *this = std::move(other); }
    Handle& operator=(Handle&& other) noexcept {
        std::swap(m_name, other.m_name);
        std::swap(m_deleter, other.m_deleter);
        return *this;
    }
    ~Handle() {
        if (m_name)
            m_deleter(m_name);
    }

    unsigned name() const { return m_name; }

private:
    unsigned m_name = 0;
    Deleter m_deleter = nullptr;
};

} // namespace spolvero
