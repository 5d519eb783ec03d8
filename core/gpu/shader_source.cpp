#include "gpu/shader_source.h"

#include "gpu/user_code.h"

#include <map>
#include <set>

namespace spolvero {
namespace {

const std::map<std::string_view, std::string_view>& embeddedFiles() {
    static const std::map<std::string_view, std::string_view> files{
#include "shader_files.inc"
    };
    return files;
}

void appendFile(std::string_view file, std::set<std::string_view>& included, std::string& source) {
    if (!included.insert(file).second)
        return;
    constexpr std::string_view directive = "#include \"";
    std::string_view text = embeddedFiles().at(file);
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

std::vector<std::string_view> shaderFiles() {
    std::vector<std::string_view> names;
    for (const auto& [name, text] : embeddedFiles())
        names.push_back(name);
    return names;
}

std::string shaderSource(std::string_view file, const Defines& defines) {
    std::string source = "#version 410 core\n";
    for (const std::string_view name : defines) {
        if (!name.empty() && !isUserCode(name))
            source.append("#define ").append(name).append("\n");
    }
    std::set<std::string_view> included;
    appendFile(file, included, source);
    for (const std::string_view code : defines) {
        if (isUserCode(code) && file.ends_with(".frag"))
            source += code;
    }
    return source;
}

} // namespace spolvero
