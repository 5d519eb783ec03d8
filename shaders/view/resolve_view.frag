// Turns the triangle ids of the view's projector into all that shading needs, once for each place of the camera.
#include "common/visibility.glsl"

uniform sampler2D viewRays; // for a lens that bends lines: directions on a grid over the view
uniform vec4 rayGridFromPixel;
uniform mat3 planeFromPixel; // for one that does not
uniform float lineWidth;

layout(location = 0) out uvec4 surface;
layout(location = 1) out vec4 place;  // u, v, log2 of the pixel's size in UV, texture set + 2 (1 no UVs, 0 no surface)
layout(location = 2) out vec4 light;  // diffuse, gloss, wire, outline
layout(location = 3) out vec4 colour; // of the material and the vertices

struct Ray {
    vec3 origin;
    vec3 direction;
};

Ray rayThrough(vec2 pixel) {
#ifdef BENT_RAYS
    vec4 ray = textureLod(viewRays, pixel * rayGridFromPixel.xy + rayGridFromPixel.zw, 0.0);
    return Ray(projectorPosition, ray.w > 0.99 ? ray.xyz * faceFromWorld[0] : vec3(0.0));
#else
    vec2 plane = (planeFromPixel * vec3(pixel, 1.0)).xy;
    vec3 origin = pointInFace(plane, 0.0);
    return Ray(projectorPosition + origin * faceFromWorld[0], (pointInFace(plane, 1.0) - origin) * faceFromWorld[0]);
#endif
}

vec3 weightsOf(Ray ray, mat3 corners) {
    return weightsAlong(ray.origin, ray.direction, corners);
}

// A soft studio that follows the camera, so that no side of the model is too dark to paint.
vec2 lightingOf(vec3 normal, vec3 toEye) {
    const vec3 key = normalize(vec3(-0.45, -0.6, -0.66));
    const vec3 fill = normalize(vec3(0.8, 0.15, -0.45));
    float diffuse = 0.16 + 0.68 * max(dot(normal, key), 0.0) + 0.2 * max(dot(normal, fill), 0.0) +
                    0.16 * max(dot(normal, toEye), 0.0);
    float gloss = 0.09 * pow(max(dot(normal, normalize(key + toEye)), 0.0), 60.0);
    return vec2(pow(diffuse, 1.0 / 2.2), gloss);
}

float outlineAt(Sight sight) {
    vec3 at = vec3(floor(sight.facePixel), sight.face) / vec3(faceSize, 1.0);
    vec4 before = textureGather(faceDepths, at);
    vec4 after = textureGather(faceDepths, at + vec3(1.0 / vec2(faceSize), 0.0));
    vec2 bend = abs(vec2(before.x + after.z, before.z + after.x) - 2.0 * before.y) * farDepth;
    return float(max(bend.x, bend.y) > 2.0 * planeUnitAt(before.y * farDepth) / faceScale.x);
}

void main() {
    Ray ray = rayThrough(gl_FragCoord.xy);
    Sight sight = sightOf(ray.origin + ray.direction * farDepth);
    bool inLens = ray.direction != vec3(0.0) && liesWithin(sight.facePixel, vec2(faceSize - 1));
    uint id = inLens ? texelFetch(faceIds, ivec3(sight.facePixel, sight.face), 0).x : 0u;
    light = vec4(1.0, 0.0, 0.0, inLens ? outlineAt(sight) : 0.0);
    if (id == 0u && light.a == 0.0)
        discard;

    int first = 3 * max(int(id) - 1, 0);
    mat3 corners = cornersOf(id);
    mat3x2 uvs;
    mat3 normals;
    mat3 colours;
    vec3 innerEdges;
    for (int k = 0; k < 3; ++k) {
        uvec4 looks = texelFetch(cornerLooks, first + k);
        uvs[k] = uintBitsToFloat(looks.xy);
        normals[k] = unpackNormal(looks.z);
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
    vec3 normal = normalize(faceFromWorld[0] * (normals * weights)) * (fromBehind ? -1.0 : 1.0);
    light.xy = lightingOf(normal, faceFromWorld[0] * sight.toProjector);
    // Backs take no paint, and look darker to say so.
    if (fromBehind && (triangle.flags & twoSidedFlag) == 0)
        light.xy *= vec2(0.5, 0.0);
    light.z = clamp(0.5 * lineWidth + 0.5 - min(toEdges.x, min(toEdges.y, toEdges.z)), 0.0, 1.0);

    // Between the pixel's long and short side in UV: sharp at a slant, with little shimmer.
    vec2 sides = vec2(length(uvs * toRight), length(uvs * toBelow));
    float size = max(sqrt(sides.x * sides.y), 0.4 * max(sides.x, sides.y));
    surface = uvec4(floatBitsToUint(corners * weights), id);
    place = id == 0u ? vec4(0.0) : vec4(uvs * weights, log2(max(size, 1e-9)), triangle.textureSet + 2);
    colour = vec4(colours * weights, 1.0);
}
