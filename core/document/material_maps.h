#pragma once

#include "document/model.h"

/// A material's channels treated alike, base colour among them.
namespace spolvero {

/// Empty for a channel that the material lacks.
const std::map<int, SharedImage>& texturesOf(const Material& material, Channel channel);
/// Null when there is none in that tile. A material that is not split into tiles has the same in all.
SharedImage textureOf(const Material& material, Channel channel, int udim);
bool hasTextures(const Material& material);
/// Marks the textures as UDIM tiles. A channel's only texture goes into each of them.
void splitIntoTiles(Material& material, const std::vector<int>& udims);
/// Nothing when the channel's textures follow the painted UVs.
std::optional<UvMapping> mappingOf(const Mesh& mesh, const Material& material, Channel channel);

/// Large enough for each texture that follows the painted UVs. A tiny placeholder for a map does not decide it.
ivec2 sizeThatSuits(const Mesh& mesh, const Material& material);

/// What the channel holds where the material has no texture.
vec4 plainValue(const Material& material, Channel channel);
/// One of the channel's textures with its component, factor and strength applied: the same image if they change
/// nothing. The strength of emitted light is left out, since a channel ends at 1.
SharedImage textureAsShown(const Material& material, Channel channel, SharedImage texture);

/// A corner's UV under a mapping or, without one, as it is painted.
vec2 mappedUv(const Mesh& mesh, const std::optional<UvMapping>& mapping, size_t corner);
/// Makes a mapping the painted UVs of a material's parts. Its textures stay where they are on the surface.
/// The material's `paintedUvs` and the mesh's `uvSets` must be there.
void paintOnUvs(Model& model, size_t material, const UvMapping& mapping);

/// How many layers of surface lie on the average texel that has any, when UVs wrap: 1 where none overlap, and 0
/// where there is next to no surface.
double timesCovered(const Mesh& mesh, size_t material, const std::optional<UvMapping>& mapping = {});
/// More than this is overlap by design.
constexpr double slightOverlap = 1.2;

} // namespace spolvero
