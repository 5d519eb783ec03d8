#include "gpu/program.h"

#include "base/error.h"
#include "gpu/relayed_uniforms.h"

#include <algorithm>
#include <array>
#include <epoxy/gl.h>

namespace spolvero {
namespace {

using Log = std::array<char, 4096>;

[[noreturn]] void refuse(std::string_view file, const Log& log) {
    throw Error(std::string(file), translate("Engine", "the graphics driver refused this shader: %1").arg(log.data()));
}

Handle compile(GLenum stage, std::string_view file, const std::string& source) {
    Handle shader(glCreateShader(stage), [](GLuint name) { glDeleteShader(name); });
    const char* text = source.c_str();
    glShaderSource(shader.name(), 1, &text, nullptr);
    glCompileShader(shader.name());
    GLint compiled = 0;
    glGetShaderiv(shader.name(), GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        Log log{};
        glGetShaderInfoLog(shader.name(), log.size(), nullptr, log.data());
        refuse(file, log);
    }
    return shader;
}

Handle link(std::string_view vertexFile, std::string_view fragmentFile, const ShaderPair& sources) {
    Handle program(glCreateProgram(), [](GLuint name) { glDeleteProgram(name); });
    const Handle vertexShader = compile(GL_VERTEX_SHADER, vertexFile, sources.vertex);
    const Handle fragmentShader = compile(GL_FRAGMENT_SHADER, fragmentFile, sources.fragment);
    glAttachShader(program.name(), vertexShader.name());
    glAttachShader(program.name(), fragmentShader.name());
    glLinkProgram(program.name());
    GLint linked = 0;
    glGetProgramiv(program.name(), GL_LINK_STATUS, &linked);
    if (!linked) {
        Log log{};
        glGetProgramInfoLog(program.name(), log.size(), nullptr, log.data());
        refuse(fragmentFile, log);
    }
    return program;
}

bool drawsInSoftware() {
    return std::string_view(reinterpret_cast<const char*>(glGetString(GL_RENDERER))).starts_with("llvmpipe");
}

bool isSampler(GLenum type) {
    constexpr std::array<GLenum, 6> samplers{GL_SAMPLER_2D,       GL_UNSIGNED_INT_SAMPLER_2D,
                                             GL_SAMPLER_2D_ARRAY, GL_UNSIGNED_INT_SAMPLER_2D_ARRAY,
                                             GL_SAMPLER_BUFFER,   GL_UNSIGNED_INT_SAMPLER_BUFFER};
    return std::ranges::contains(samplers, type);
}

} // namespace

Program::Program(std::string_view vertexFile, std::string_view fragmentFile, const Defines& defines) {
    const ShaderPair plain{shaderSource(vertexFile, defines), shaderSource(fragmentFile, defines)};
    if (drawsInSoftware() && vertexFile == "common/tiles.vert") {
        try {
            m_handle = link(vertexFile, fragmentFile, withRelayedUniforms(plain));
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): too many inputs, or a fault that shows again below
        }
    }
    if (!m_handle.name())
        m_handle = link(vertexFile, fragmentFile, plain);
    listUniforms();
}

void Program::listUniforms() {
    use();
    GLint count = 0;
    glGetProgramiv(m_handle.name(), GL_ACTIVE_UNIFORMS, &count);
    // Unit 0 stays active for making and filling textures, which so never unbinds one that a program reads.
    int lastUnit = 0;
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 128> name{};
        GLint size = 0;
        GLenum type = 0;
        glGetActiveUniform(m_handle.name(), index, name.size(), nullptr, &size, &type, name.data());
        const std::string_view whole = name.data();
        Uniform& uniform =
            m_uniforms[std::string(whole.substr(whole.starts_with(relayPrefix) ? relayPrefix.size() : 0))];
        uniform.location = glGetUniformLocation(m_handle.name(), name.data());
        if (isSampler(type)) {
            uniform.textureUnit = ++lastUnit;
            glUniform1i(uniform.location, uniform.textureUnit);
        }
    }
}

void Program::use() const {
    glUseProgram(m_handle.name());
}

Program::Uniform Program::find(std::string_view name) const {
    const auto found = m_uniforms.find(name);
    return found == m_uniforms.end() ? Uniform() : found->second;
}

const Program& Program::set(std::string_view name, int value) const {
    glUniform1i(find(name).location, value);
    return *this;
}

const Program& Program::set(std::string_view name, float value) const {
    glUniform1f(find(name).location, value);
    return *this;
}

const Program& Program::set(std::string_view name, ivec2 value) const {
    glUniform2i(find(name).location, value.x, value.y);
    return *this;
}

const Program& Program::set(std::string_view name, vec2 value) const {
    glUniform2fv(find(name).location, 1, &value.x);
    return *this;
}

const Program& Program::set(std::string_view name, vec3 value) const {
    glUniform3fv(find(name).location, 1, &value.x);
    return *this;
}

const Program& Program::set(std::string_view name, vec4 value) const {
    glUniform4fv(find(name).location, 1, &value.x);
    return *this;
}

const Program& Program::set(std::string_view name, const glm::mat3& value) const {
    return set(name, std::span(&value, 1));
}

const Program& Program::set(std::string_view name, std::span<const glm::mat3> values) const {
    glUniformMatrix3fv(find(name).location, static_cast<GLsizei>(values.size()), GL_FALSE, &values[0][0].x);
    return *this;
}

const Program& Program::set(std::string_view name, const Texture& texture) const {
    if (const int unit = find(name).textureUnit) {
        glActiveTexture(GL_TEXTURE0 + unit);
        texture.bind();
        glActiveTexture(GL_TEXTURE0);
    }
    return *this;
}

} // namespace spolvero
