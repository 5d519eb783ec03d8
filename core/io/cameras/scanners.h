#pragma once

#include "base/error.h"

#include <cstring>
#include <string_view>

namespace spolvero {

/// Reads words and numbers between white space. Throws Error, naming the file.
class WordScanner {
public:
    WordScanner(std::string_view text, std::string fileName);

    bool atEnd();
    std::string_view word();
    /// Finite.
    double number();
    std::vector<double> numbers(size_t count);
    std::vector<double> remainingNumbers();
    /// From 0 to 2^31 - 1.
    int count();
    /// The rest of this line, trimmed.
    std::string_view line();
    /// Passes blank lines and those that start with #. Returns whether anything follows.
    bool skipComments();

private:
    std::string_view m_rest;
    std::string m_fileName;
};

/// Reads little-endian values. Throws Error, naming the file.
class ByteScanner {
public:
    ByteScanner(std::string_view content, std::string fileName) : m_rest(content), m_fileName(std::move(fileName)) {}

    std::string_view take(uint64_t count, size_t bytesEach = 1);
    std::string_view nulEndedText();

    template <class Value>
    Value read() {
        Value value;
        std::memcpy(&value, take(sizeof value).data(), sizeof value);
        return value;
    }

private:
    std::string_view m_rest;
    std::string m_fileName;
};

} // namespace spolvero
