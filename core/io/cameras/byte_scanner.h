#pragma once

#include "base/error.h"

#include <cstdint>
#include <cstring>
#include <string_view>

namespace spolvero::cameras {

/// Reads little-endian values. Throws Error.
class ByteScanner {
public:
    explicit ByteScanner(std::string_view content) : m_rest(content) {}

    std::string_view take(uint64_t count, size_t bytesEach = 1) {
        if (count > m_rest.size() / bytesEach)
            throw Error(translate("Cameras", "the file is cut off"));
        const std::string_view front = m_rest.substr(0, count * bytesEach);
        m_rest.remove_prefix(front.size());
        return front;
    }

    std::string_view nulEndedText() {
        const std::string_view text = take(m_rest.find('\0'));
        take(1);
        return text;
    }

    template <class Value>
    Value read() {
        Value value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

private:
    std::string_view m_rest;
};

} // namespace spolvero::cameras
