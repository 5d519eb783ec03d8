#include "base/text.h"

#include <array>
#include <charconv>

namespace spolvero {
namespace {
std::function<std::string(const char*, const char*)> installedTranslator;
}

Text& Text::arg(std::string value) {
    m_arguments.push_back(std::move(value));
    return *this;
}

Text& Text::arg(double value) {
    std::array<char, 32> digits{};
    return arg(std::string(digits.data(),
                           std::to_chars(digits.begin(), digits.end(), value, std::chars_format::general, 6).ptr));
}

std::string Text::str() const {
    std::string text;
    for (size_t i = 0; i < m_pattern.size(); ++i) {
        const auto place = static_cast<size_t>(m_pattern[i + 1] - '1');
        if (m_pattern[i] == '%' && place < m_arguments.size()) {
            text += m_arguments[place];
            ++i;
        } else {
            text += m_pattern[i];
        }
    }
    return text;
}

Text translate(const char* context, const char* source) {
    return Text(installedTranslator ? installedTranslator(context, source) : source);
}

void setTranslator(std::function<std::string(const char*, const char*)> translator) {
    installedTranslator = std::move(translator);
}

} // namespace spolvero
