#include "gpu/relayed_uniforms.h"

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

namespace spolvero {

ShaderPair withRelayedUniforms(const ShaderPair& plain) {
    constexpr std::array types{"float", "int", "vec2", "vec3", "vec4", "ivec2", "mat3"};
    constexpr std::string_view keyword = "uniform ";
    ShaderPair relayed;
    std::ostringstream declarations;
    std::ostringstream assignments;
    std::set<std::string> names;
    std::istringstream lines(plain.fragment);
    for (std::string line; std::getline(lines, line); relayed.fragment += line + "\n") {
        if (!line.starts_with(keyword))
            continue;
        std::istringstream words(line.substr(keyword.size()));
        std::string type;
        std::string declared;
        std::getline(words >> type >> std::ws, declared, ';');
        const std::string name = declared.substr(0, declared.find_first_of("[,= "));
        if (!std::ranges::contains(types, type) || (declared != name && declared != name + "[1]"))
            continue;
        line.replace(0, keyword.size(), "flat in ");
        if (names.insert(name).second) {
            declarations << keyword << type << ' ' << relayPrefix << declared << "; flat out " << type << ' '
                         << declared << ";\n";
            assignments << name << " = " << relayPrefix << name << ";\n";
        }
    }
    constexpr std::string_view entry = "void main() {";
    relayed.vertex = plain.vertex;
    relayed.vertex.replace(relayed.vertex.find(entry), entry.size(),
                           declarations.str() + std::string(entry) + assignments.str());
    return relayed;
}

} // namespace spolvero
