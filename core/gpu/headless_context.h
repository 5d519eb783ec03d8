#pragma once

#include <string>

namespace spolvero {

/// An OpenGL 4.1 core context that needs no display, current on the creating thread for as long as it lives.
/// That thread must have no other current context. Throws Error.
class HeadlessContext {
public:
    HeadlessContext();
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    void* m_display = nullptr;
    void* m_context = nullptr;
};

/// The name of the current context's GPU or software renderer.
std::string rendererName();

} // namespace spolvero
