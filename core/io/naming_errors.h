#pragma once

#include "base/error.h"

#include <new>

namespace spolvero {

/// Runs `work`, whose errors give only a cause, and puts the file's name before them.
template <class Work>
auto namingErrors(const std::string& fileName, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        if (std::string_view(error.what()).starts_with(fileName + ": "))
            throw;
        throw Error(fileName, Text(error.what()));
    } catch (const std::bad_alloc&) {
        throw Error(fileName, translate("Files", "needs more memory than is free"));
    }
}

} // namespace spolvero
