#pragma once

#include "gpu/shader_source.h"
#include "gpu/texture.h"

#include <glm/mat3x3.hpp>
#include <map>

namespace spolvero {

class Program {
public:
    /// Throws Error with the driver's log.
    Program(std::string_view vertexFile, std::string_view fragmentFile, const Defines& defines);

    void use() const;

    /// The program must be in use. A uniform that it does not read is ignored.
    const Program& set(std::string_view name, int value) const;
    const Program& set(std::string_view name, float value) const;
    const Program& set(std::string_view name, ivec2 value) const;
    const Program& set(std::string_view name, vec2 value) const;
    const Program& set(std::string_view name, vec3 value) const;
    const Program& set(std::string_view name, vec4 value) const;
    const Program& set(std::string_view name, const glm::mat3& value) const;
    /// For an array, `name` ends in "[0]".
    const Program& set(std::string_view name, std::span<const glm::mat3> values) const;
    /// Holds until another program is given its textures.
    const Program& set(std::string_view name, const Texture& texture) const;

private:
    struct Uniform {
        int location = -1;
        int textureUnit = 0;
    };

    Uniform find(std::string_view name) const;
    void listUniforms();

    Handle m_handle;
    std::map<std::string, Uniform, std::less<>> m_uniforms;
};

} // namespace spolvero
