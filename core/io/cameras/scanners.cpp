#include "io/cameras/scanners.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>

namespace spolvero {
namespace {

constexpr std::string_view blanks = " \t\r\n";

Error endsEarly(const std::string& fileName) {
    return {fileName, translate("Cameras", "a value is missing, or the file is cut off")};
}

std::string_view cutFront(std::string_view& text, size_t count) {
    const std::string_view front = text.substr(0, count);
    text.remove_prefix(front.size());
    return front;
}

} // namespace

WordScanner::WordScanner(std::string_view text, std::string fileName) : m_rest(text), m_fileName(std::move(fileName)) {
    if (m_rest.starts_with("\xEF\xBB\xBF"))
        m_rest.remove_prefix(3);
}

bool WordScanner::atEnd() {
    cutFront(m_rest, m_rest.find_first_not_of(blanks));
    return m_rest.empty();
}

std::string_view WordScanner::word() {
    if (atEnd())
        throw endsEarly(m_fileName);
    return cutFront(m_rest, m_rest.find_first_of(blanks));
}

double WordScanner::number() {
    const std::string_view text = word();
    const char* end = text.data() + text.size();
    double value = 0;
    const auto [stop, error] = std::from_chars(text.data() + (text[0] == '+' ? 1 : 0), end, value);
    if (error != std::errc() || stop != end || !std::isfinite(value))
        throw Error(m_fileName, translate("Cameras", "\"%1\" is not a number").arg(std::string(text.substr(0, 40))));
    return value;
}

std::vector<double> WordScanner::numbers(size_t count) {
    std::vector<double> values;
    while (values.size() < count)
        values.push_back(number());
    return values;
}

std::vector<double> WordScanner::remainingNumbers() {
    std::vector<double> values;
    while (!atEnd())
        values.push_back(number());
    return values;
}

int WordScanner::count() {
    const double value = number();
    if (value < 0 || value > std::numeric_limits<int>::max() || value != std::floor(value))
        throw Error(m_fileName, translate("Cameras", "%1 is not a valid count or size").arg(value));
    return static_cast<int>(value);
}

std::string_view WordScanner::line() {
    std::string_view text = cutFront(m_rest, m_rest.find('\n'));
    cutFront(m_rest, 1);
    cutFront(text, text.find_first_not_of(blanks));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool WordScanner::skipComments() {
    while (!atEnd() && m_rest[0] == '#')
        line();
    return !atEnd();
}

std::string_view ByteScanner::take(uint64_t count, size_t bytesEach) {
    if (count > m_rest.size() / bytesEach)
        throw endsEarly(m_fileName);
    return cutFront(m_rest, count * bytesEach);
}

std::string_view ByteScanner::nulEndedText() {
    const std::string_view text = take(m_rest.find('\0'));
    take(1);
    return text;
}

} // namespace spolvero
