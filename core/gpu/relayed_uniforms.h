#pragma once

#include <string>
#include <string_view>

namespace spolvero {

struct ShaderPair {
    std::string vertex;
    std::string fragment;
};

/// Starts the name of each relayed uniform.
constexpr std::string_view relayPrefix = "relayed_";

/// The same program, in which the vertex shader reads the fragment shader's plain uniforms and passes them on as flat
/// inputs. llvmpipe gathers a uniform anew for every eight pixels, which can cost more than the rest of a shader;
/// a flat input costs it next to nothing. Line numbers stay. It may have more inputs than a driver allows.
ShaderPair withRelayedUniforms(const ShaderPair& plain);

} // namespace spolvero
