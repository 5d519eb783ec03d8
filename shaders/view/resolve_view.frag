// Turns the triangle ids of the view's projector into all that shading needs, once for each place of the camera.
// It runs only on the pixels that mark_surface.frag has marked.
#include "common/visibility.glsl"
#include "view/buffers.glsl"
#include "view/rays.glsl"

uniform float lineWidth;

layout(location = 0) out uvec4 surface;
layout(location = 1) out vec4 place; // u, v, log2 of the pixel's size in UV, texture set + 2 (1 no UVs, 0 no surface)
layout(location = 2) out vec4 facing;
layout(location = 3) out vec4 colour; // of the material and the vertices

vec3 weightsOf(Ray ray, mat3 corners) {
    return weightsAlong(ray.origin, ray.direction, corners);
}

void main() {
    Ray ray = rayThrough(gl_FragCoord.xy);
    Sight sight;
    sightAlong(ray, sight);
    uint id = texelFetch(faceIds, ivec3(sight.facePixel, sight.face), 0).x;

    int first = 3 * max(int(id) - 1, 0);
    mat3 corners = cornersOf(id);
    mat3x2 uvs;
    mat3 cornerNormals;
    mat3 colours;
    vec3 innerEdges;
    for (int k = 0; k < 3; ++k) {
        uvec4 looks = texelFetch(cornerLooks, first + k);
        uvs[k] = uintBitsToFloat(looks.xy);
        cornerNormals[k] = unpackNormal(looks.z);
        colours[k] = unpackUnorm4x8(looks.w).rgb;
        innerEdges[(k + 2) % 3] = float(looks.z >> 30);
    }
    vec3 weights = weightsOf(ray, corners);
    vec3 toRight = weightsOf(rayThrough(gl_FragCoord.xy + vec2(1.0, 0.0)), corners) - weights;
    vec3 toBelow = weightsOf(rayThrough(gl_FragCoord.xy + vec2(0.0, 1.0)), corners) - weights;
    vec3 toEdges = abs(weights) * inversesqrt(toRight * toRight + toBelow * toBelow) + 1e6 * innerEdges;
    weights = max(weights, 1e-9);
    weights /= weights.x + weights.y + weights.z;

    Triangle triangle = triangleOf(id);
    bool fromBehind = dot(triangle.plane.xyz, ray.direction) > 0.0;
    facing = packFacing(Facing(normalize(cornerNormals * weights) * (fromBehind ? -1.0 : 1.0),
                               clamp(0.5 * lineWidth + 0.5 - min(toEdges.x, min(toEdges.y, toEdges.z)), 0.0, 1.0),
                               fromBehind && (triangle.flags & twoSidedFlag) == 0));

    // Between the pixel's long and short side in UV: sharp at a slant, with little shimmer.
    vec2 sides = vec2(length(uvs * toRight), length(uvs * toBelow));
    float size = max(sqrt(sides.x * sides.y), 0.4 * max(sides.x, sides.y));
    surface = uvec4(floatBitsToUint(corners * weights), id);
    place = vec4(uvs * weights, log2(max(size, 1e-9)), triangle.textureSet + 2);
    colour = vec4(colours * weights, 1.0);
}
