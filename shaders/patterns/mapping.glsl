// Where a surface point falls in a pattern, and what it takes from there. Footprints come from each mapping's own
// derivatives, so nothing jumps where it wraps or where an island ends. See PatternShader.
#include "common/colour.glsl"
#include "common/normals.glsl"
#include "patterns/sources.glsl"

uniform mat3 localFromMesh;
uniform vec3 mappingPosition;
uniform mat3 patternFromMapped;
uniform vec3 patternOffset;
uniform float triplanarBlend;
uniform mat3 turnedFromMesh;
uniform vec3 valueAtZero;
uniform vec3 valueAtOne;
uniform float patternBalance;
uniform float patternGain;

const float fullTurn = 6.283185307;

// Under a UV mapping, all of it is in UV space.
struct Spot {
    vec3 point;
    mat2x3 steps; // to the next texel across and down
    vec3 normal;
    mat2x3 tangents;
};

// How much of a texel lies in the box from -1 to 1.
float shareInBox(vec3 at, mat2x3 steps) {
    vec3 shares = clamp((1.0 - abs(at)) / extentOf(steps) + 0.5, 0.0, 1.0);
    return shares.x * shares.y * shares.z;
}

// `along` is the change of the pattern's coordinates along the tangent and the bitangent.
vec3 reorientedNormal(vec3 stored, vec3 at, mat2x3 along) {
    vec3 normal = decodeNormal(stored);
#ifdef MIRROR
    normal.xy *= 1.0 - 2.0 * mod(floor(at.xy), 2.0);
#endif
    mat3x2 axes = transpose(along);
    vec2 tilt = normal.x * axes[0] / max(length(axes[0]), 1e-20) + normal.y * axes[1] / max(length(axes[1]), 1e-20);
    return encodeNormal(normalize(vec3(tilt, normal.z)));
}

vec3 drivenValue(vec3 share, Lookup lookup) {
#ifdef ONE_NUMBER
    share = vec3(luma(share));
#endif
    // No steeper than a texel can show.
    float gain = min(patternGain, max(1.0, 0.7 / (noiseCellsPerRepeat * longestStepOf(lookup.steps))));
    return mix(valueAtZero, valueAtOne, clamp((share - 0.5 + 0.5 * patternBalance) * gain + 0.5, 0.0, 1.0));
}

// Premultiplied. `mapped` runs from 0 to 1 over the mapping, and `slopes` is its change with `local`.
vec4 lookUp(Spot spot, vec3 local, vec3 mapped, mat3 slopes) {
    mat3 change = patternFromMapped * slopes * localFromMesh;
    Lookup lookup =
        Lookup(patternFromMapped * mapped + patternOffset, change * spot.steps, local, localFromMesh * spot.steps);
    vec4 found = sourceAt(lookup);
#if defined(NORMALS)
    found.rgb = reorientedNormal(found.rgb / max(found.a, 1e-6), lookup.at, change * spot.tangents) * found.a;
#elif defined(DRIVEN)
    found.rgb = drivenValue(found.rgb / max(found.a, 1e-6), lookup) * found.a;
#elif defined(ONE_NUMBER)
    found.rgb = vec3(luma(found.rgb));
#endif
#ifdef ONE_COPY
    found *= shareInBox(vec3(2.0 * lookup.at.xy - 1.0, 0.0), 2.0 * lookup.steps);
#endif
    return found;
}

vec4 projectedAlong(Spot spot, vec3 local, vec3 right, vec3 up) {
    mat3 slopes = transpose(mat3(0.5 * right, 0.5 * up, vec3(0.0)));
    return lookUp(spot, local, slopes * local + 0.5, slopes);
}

// Each side is seen from outside, so that no image is mirrored.
vec4 projectedFromThreeSides(Spot spot, vec3 local) {
    vec3 normal = turnedFromMesh * spot.normal;
    vec3 side = mix(vec3(1.0), vec3(-1.0), lessThan(normal, vec3(0.0)));
    vec3 weights = abs(normal);
    // At most 0.57, so that a side's weight is gone before the normal turns away from it.
    weights = max(weights - max(weights.x, max(weights.y, weights.z)) + max(0.57 * triplanarBlend, 0.005), 0.0);
    weights *= weights / dot(weights, weights);
    vec4 sum = vec4(0.0);
    // Most texels need one side or two, and a loop that ends is the only work that a software renderer skips.
    int taken = 0;
    do {
        vec3 axis = weights.x > 0.0 ? vec3(1.0, 0.0, 0.0) : weights.y > 0.0 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
        vec3 up = axis.y > 0.0 ? vec3(0.0, 0.0, -side.y) : vec3(0.0, 1.0, 0.0);
        sum += dot(weights, axis) * projectedAlong(spot, local, cross(up, axis * side), up);
        weights *= 1.0 - axis;
    } while (++taken < 3 && weights != vec3(0.0));
    return sum;
}

vec4 woundAround(Spot spot, vec3 local) {
    float radius = max(length(local.xz), 1e-6);
    vec3 around = vec3(local.z, 0.0, -local.x) / (radius * radius * fullTurn);
#ifdef SPHERICAL
    float height = 2.0 * atan(local.y, radius) / fullTurn;
    vec3 upward = vec3(-local.y * local.xz / radius, radius).xzy * 2.0 / (max(dot(local, local), 1e-12) * fullTurn);
#else
    float height = 0.5 * local.y;
    vec3 upward = vec3(0.0, 0.5, 0.0);
#endif
    float angle = radius > 1e-6 ? atan(local.x, local.z) : 0.0;
    return lookUp(spot, local, vec3(angle / fullTurn, height, 0.0) + 0.5, transpose(mat3(around, upward, vec3(0.0))));
}

// Premultiplied.
vec4 patternAt(Spot spot) {
    vec3 local = localFromMesh * (spot.point - mappingPosition);
#if defined(TRIPLANAR)
    vec4 found = projectedFromThreeSides(spot, local);
#elif defined(CYLINDRICAL) || defined(SPHERICAL)
    vec4 found = woundAround(spot, local);
#elif defined(SOLID)
    vec4 found = lookUp(spot, local, 0.5 * local + 0.5, mat3(0.5));
#else
    vec4 found = projectedAlong(spot, local, vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0));
#endif
#if defined(TRIPLANAR) && defined(NORMALS)
    found.rgb = encodeNormal(decodeNormal(found.rgb / max(found.a, 1e-6))) * found.a;
#endif
#ifdef CLIP_TO_BOX
    found *= shareInBox(local, localFromMesh * spot.steps);
#endif
    return found;
}
