#pragma once

#include "io/files.h"
#include "options.h"

#include <map>
#include <optional>
#include <stdexcept>
#include <vector>

namespace spolvero {

/// A wrong call, as opposed to bad input.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class Arguments;

/// With its dashes, and its value's name.
std::string spelled(const Option& option);

struct Verb {
    const char* name;
    const char* summary;
    bool takesFile;
    std::vector<Option> required;
    std::vector<Option> optional;
    void (*run)(const Arguments&);

    /// The required ones first.
    std::vector<Option> options() const;
    std::string usage() const;
    std::string help() const;
};

/// A verb's checked arguments. Everything here throws UsageError.
class Arguments {
public:
    Arguments(const Verb& verb, const std::vector<std::string>& words);

    const Path& file() const { return m_file; }
    bool has(const Option& option) const { return m_values.contains(option.name); }
    /// Empty when absent.
    std::string text(const Option& option) const;
    Path path(const Option& option) const { return pathFromUtf8(text(option)); }
    /// Separated by commas. Empty when absent.
    std::vector<double> numbers(const Option& option, size_t count, double least, double most) const;
    std::optional<double> number(const Option& option, double least, double most) const;
    std::optional<int> wholeNumber(const Option& option, int least, int most) const;
    /// The place of its value among those that the option lists, as in "a|b|c".
    std::optional<size_t> choice(const Option& option) const;

    [[noreturn]] void refuse(const Option& option, const std::string& expected) const;

private:
    Path m_file;
    std::map<std::string, std::string> m_values;
};

} // namespace spolvero
