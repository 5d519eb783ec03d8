#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace spolvero::meshes {

/// Walks through the lines and words of a text without copying. Any line ending will do; a backslash before one
/// joins two lines, and '#' before a word starts a comment.
class TextScanner {
public:
    explicit TextScanner(std::string_view text);

    bool atEnd() const { return m_at == m_end; }
    void nextLine();
    /// From 1. Counts the lines so far, so it is for messages only.
    size_t lineNumber() const;
    std::string_view rest() const { return {m_at, m_end}; }

    bool lineHasMore() {
        skipSpaces();
        return m_at != m_end && *m_at != '\n' && *m_at != '\r' && *m_at != '#';
    }

    /// Empty at the end of the line.
    std::string_view word() {
        skipSpaces();
        const char* start = m_at;
        while (!atWordEnd())
            ++m_at;
        return {start, m_at};
    }

    /// Without spaces at its ends.
    std::string_view restOfLine();

    /// Reads the next word if it is a number.
    std::optional<double> tryNumber() {
        skipSpaces();
        const char* start = m_at;
        double value = 0;
        const auto result = std::from_chars(m_at, m_end, value);
        m_at = result.ptr;
        if (result.ec == std::errc() && atWordEnd())
            return value;
        m_at = start;
        return tryOddNumber();
    }

    /// Throws Error.
    double number() {
        const std::optional<double> value = tryNumber();
        if (!value)
            failAtNumber();
        return *value;
    }

    /// Reads digits and their sign, wherever they end. Gives 0 when there are none.
    int64_t integer() {
        skip('+');
        int64_t value = 0;
        m_at = std::from_chars(m_at, m_end, value).ptr;
        return value;
    }

    bool skip(char wanted) {
        const bool found = m_at != m_end && *m_at == wanted;
        m_at += found;
        return found;
    }

    bool atWordEnd() const { return m_at == m_end || static_cast<unsigned char>(*m_at) <= ' '; }

private:
    void skipSpaces() {
        while (m_at != m_end && (*m_at == ' ' || *m_at == '\t' || (*m_at == '\\' && joinLines())))
            ++m_at;
    }
    /// At a backslash that ends its line, moves to the last character of the line ending.
    bool joinLines();
    std::optional<double> tryOddNumber();
    [[noreturn]] void failAtNumber();

    const char* m_start;
    const char* m_at;
    const char* m_end;
    char m_lineEnding;
};

} // namespace spolvero::meshes
