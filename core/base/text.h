#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <vector>

namespace spolvero {

/// A translated sentence whose places %1 to %9 are filled in one pass, so that a "%2" in a file name stays text.
class Text {
public:
    explicit Text(std::string pattern) : m_pattern(std::move(pattern)) {}

    Text& arg(std::string value);
    Text& arg(double value);
    Text& arg(std::integral auto value) { return arg(std::to_string(value)); }

    /// UTF-8, as is every std::string in the project.
    std::string str() const;

private:
    std::string m_pattern;
    std::vector<std::string> m_arguments;
};

/// Marks and translates a sentence for users. Qt Linguist finds calls by this name.
Text translate(const char* context, const char* source);

/// Set once at start-up, before any other thread runs. Without one, sentences stay English.
void setTranslator(std::function<std::string(const char* context, const char* source)> translator);

} // namespace spolvero
