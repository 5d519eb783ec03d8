#include "gpu/shader_source.h"

#include <map>
#include <set>

namespace spolvero {
namespace {

std::string_view fileText(std::string_view file) {
    static const std::map<std::string_view, std::string_view> files{
#include "shader_files.inc"
    };
    return files.at(file);
}

void appendFile(std::string_view file, std::set<std::string_view>& included, std::string& source) {
    if (!included.insert(file).second)
        return;
    constexpr std::string_view directive = "#include \"";
    std::string_view text = fileText(file);
    for (size_t at = 0; (at = text.find(directive)) != std::string_view::npos;) {
        source += text.substr(0, at);
        text.remove_prefix(at + directive.size());
        const size_t quote = text.find('"');
        appendFile(text.substr(0, quote), included, source);
        text.remove_prefix(quote + 1);
    }
    source += text;
}

} // namespace

std::string shaderSource(std::string_view file, const Defines& defines) {
    std::string source = "#version 410 core\n";
    for (const std::string_view name : defines) {
        if (!name.empty())
            source.append("#define ").append(name).append("\n");
    }
    std::set<std::string_view> included;
    appendFile(file, included, source);
    return source;
}

} // namespace spolvero
