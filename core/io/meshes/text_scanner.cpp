#include "io/meshes/text_scanner.h"

#include "base/error.h"

#include <algorithm>
#include <limits>

namespace spolvero::meshes {

TextScanner::TextScanner(std::string_view text)
    : m_start(text.data()), m_at(text.data()), m_end(text.data() + text.size()),
      m_lineEnding(text.contains('\n') ? '\n' : '\r') {
    if (text.starts_with("\xef\xbb\xbf"))
        m_at += 3;
}

void TextScanner::nextLine() {
    const size_t length = rest().find(m_lineEnding);
    m_at = length == std::string_view::npos ? m_end : m_at + length + 1;
}

size_t TextScanner::lineNumber() const {
    return 1 + std::count(m_start, m_at, m_lineEnding);
}

std::string_view TextScanner::restOfLine() {
    skipSpaces();
    const std::string_view line = rest().substr(0, rest().find(m_lineEnding));
    m_at += line.size();
    return line.substr(0, line.find_last_not_of(" \t\r") + 1);
}

bool TextScanner::joinLines() {
    const size_t next = rest().find_first_not_of(m_lineEnding == '\n' ? " \t\r" : " \t", 1);
    if (next == std::string_view::npos || m_at[next] != m_lineEnding)
        return false;
    m_at += next;
    return true;
}

std::optional<double> TextScanner::tryOddNumber() {
    const char* start = m_at;
    skip('+');
    double value = 0;
    const auto result = std::from_chars(m_at, m_end, value);
    const std::string_view digits(m_at, result.ptr);
    m_at = result.ptr;
    constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
    if (result.ec == std::errc::result_out_of_range)
        value = digits.find('-', 1) == std::string_view::npos ? notANumber : 0;
    // Old Windows programs print "1.#QNAN" and "-1.#IND".
    if (digits.ends_with("1.") && skip('#')) {
        word();
        return notANumber;
    }
    if (!digits.empty() && (atWordEnd() || *m_at == '#' || *m_at == '\\'))
        return value;
    m_at = start;
    return std::nullopt;
}

void TextScanner::failAtNumber() {
    constexpr size_t longestQuote = 40;
    const std::string found(word().substr(0, longestQuote));
    Text cause = found.empty() ? translate("Meshes", "line %1 ends where a number should be")
                 : !found.contains(',')
                     ? translate("Meshes", "line %1 has \"%2\" where a number should be")
                     : translate("Meshes", "line %1 has \"%2\"; numbers need a decimal point and spaces between them");
    throw Error(cause.arg(lineNumber()).arg(found));
}

} // namespace spolvero::meshes
