#include "platform/shared_library.h"

#include "base/error.h"

#include <dlfcn.h>

namespace spolvero {

SharedLibrary::SharedLibrary(const std::string& path) : m_handle(dlopen(path.c_str(), RTLD_NOW | RTLD_LOCAL), dlclose) {
    if (!m_handle)
        throw Error(path, translate("Lens", "cannot be loaded as a plug-in: %1").arg(dlerror()));
}

void* SharedLibrary::addressOf(const char* name) const {
    return dlsym(m_handle.get(), name);
}

} // namespace spolvero
