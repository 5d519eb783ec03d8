#include "gpu/user_code.h"

#include "base/error.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <set>
#include <sstream>

namespace spolvero {
namespace {

/// Each driver words its log differently, but all give line numbers, and only the user's begin with this.
constexpr std::string_view lineMark = "777";
constexpr size_t lineDigits = 4;

/// The place after the header of a `for` loop that starts at `at`, if one does.
std::optional<size_t> endOfForHeader(std::string_view glsl, size_t at) {
    if (!glsl.substr(at).starts_with("for") ||
        (at > 0 && (std::isalnum(static_cast<unsigned char>(glsl[at - 1])) || glsl[at - 1] == '_')))
        return std::nullopt;
    at = glsl.find_first_not_of(" \t\r\n", at + 3);
    if (at == std::string_view::npos || glsl[at] != '(')
        return std::nullopt;
    for (int depth = 0; at < glsl.size(); ++at) {
        depth += (glsl[at] == '(') - (glsl[at] == ')');
        if (depth == 0)
            return at + 1;
    }
    return std::nullopt;
}

std::optional<CodeError> errorOn(const std::string& logLine) {
    const size_t mark = logLine.find(lineMark);
    const size_t colon = logLine.find(": ", mark);
    if (colon == std::string::npos || logLine.contains("warning") || logLine.starts_with("WARNING"))
        return std::nullopt;
    CodeError error{.message = logLine.substr(colon + 2)};
    const char* digits = logLine.data() + mark + lineMark.size();
    std::from_chars(digits, std::min(digits + lineDigits, logLine.data() + colon), error.line);
    if (constexpr std::string_view label = "error: "; error.message.starts_with(label))
        error.message.erase(0, label.size());
    return error;
}

} // namespace

// A loop that is half typed may never end. The preprocessor cannot guard a `for`, since its header may hold commas.
std::string userCode(std::string_view glsl) {
    std::string code = "\n#define while(condition) while (mayLoopOn() && (condition))\n#line ";
    code.append(lineMark).append(lineDigits - 1, '0').append("1\n");
    size_t copied = 0;
    for (size_t at = 0; at < glsl.size(); ++at) {
        if (const std::optional<size_t> end = endOfForHeader(glsl, at)) {
            code.append(glsl.substr(copied, *end - copied)).append(" if (!mayLoopOn()) break; else ");
            copied = *end;
            at = *end - 1;
        }
    }
    return code.append(glsl.substr(copied)).append("\n");
}

std::vector<CodeError> errorsInUserCode(std::string_view fragmentFile, const Defines& defines) {
    try {
        const Program trial("common/tiles.vert", fragmentFile, defines);
        return {};
    } catch (const Error& refusal) {
        std::vector<CodeError> errors;
        std::istringstream log(refusal.what());
        for (std::string line; std::getline(log, line);) {
            if (const std::optional<CodeError> error = errorOn(line))
                errors.push_back(*error);
        }
        if (errors.empty())
            errors.push_back({0, refusal.what()});
        return errors;
    }
}

const Program* useWithUserCode(Gpu& gpu, std::string_view fragmentFile, const Defines& defines) {
    thread_local std::set<std::string> refused;
    const auto code = std::ranges::find_if(defines, isUserCode);
    if (code == defines.end())
        return &gpu.use(fragmentFile, defines);
    const std::string key = std::string(fragmentFile).append(*code);
    if (refused.contains(key))
        return nullptr;
    try {
        return &gpu.use(fragmentFile, defines);
    } catch (const Error&) {
        refused.insert(key);
        return nullptr;
    }
}

} // namespace spolvero
