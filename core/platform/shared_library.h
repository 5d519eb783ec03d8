#pragma once

#include <memory>
#include <string>

namespace spolvero {

/// Foreign code, loaded for as long as this lives.
class SharedLibrary {
public:
    /// The path must be absolute, or the system's folders are searched. Throws Error.
    explicit SharedLibrary(const std::string& path);

    /// Null when the library has none of that name.
    template <class Function>
    Function* find(const char* name) const {
        return reinterpret_cast<Function*>(addressOf(name));
    }

private:
    void* addressOf(const char* name) const;

    std::unique_ptr<void, int (*)(void*)> m_handle;
};

} // namespace spolvero
