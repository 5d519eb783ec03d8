#pragma once

#include "io/images/codecs.h"

namespace spolvero::images {

/// Reads through an image file, and throws Error at its end.
class ByteCursor {
public:
    explicit ByteCursor(std::string_view content) : m_rest(content) {}

    std::string_view rest() const { return m_rest; }

    std::string_view take(size_t count) {
        if (count > m_rest.size())
            throw cutOff();
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        return taken;
    }

    /// Little-endian, of up to four bytes.
    uint32_t number(size_t size) {
        const std::string_view bytes = take(size);
        uint32_t value = 0;
        for (size_t i = 0; i < size; ++i)
            value |= uint32_t{static_cast<uint8_t>(bytes[i])} << 8 * i;
        return value;
    }

private:
    std::string_view m_rest;
};

} // namespace spolvero::images
