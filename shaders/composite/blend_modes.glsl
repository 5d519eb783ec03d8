// The formulas of docs/layers.md.
#include "common/normals.glsl"

const float tiny = 1e-6;

float least(vec3 colour) {
    return min(colour.r, min(colour.g, colour.b));
}

float most(vec3 colour) {
    return max(colour.r, max(colour.g, colour.b));
}

float rangeOf(vec3 colour) {
    return most(colour) - least(colour);
}

float luminosityOf(vec3 colour) {
    return dot(colour, vec3(0.3, 0.59, 0.11));
}

vec3 withRange(vec3 colour, float range) {
    return (colour - least(colour)) * range / max(rangeOf(colour), 1e-4);
}

// Draws the colour towards grey as far as it takes to stay between 0 and 1.
vec3 withLuminosity(vec3 colour, float luminosity) {
    vec3 tint = colour - luminosityOf(colour);
    float room = min(luminosity / max(-least(tint), tiny), (1.0 - luminosity) / max(most(tint), tiny));
    return luminosity + tint * min(room, 1.0);
}

vec3 hardLight(vec3 below, vec3 above) {
    return mix(2.0 * below * above, 1.0 - 2.0 * (1.0 - below) * (1.0 - above), step(0.5, above));
}

vec3 softLight(vec3 below, vec3 above) {
    vec3 lifted = mix(((16.0 * below - 12.0) * below + 4.0) * below, sqrt(max(below, 0.0)), step(0.25, below));
    return below + (2.0 * above - 1.0) * mix(below * (1.0 - below), lifted - below, step(0.5, above));
}

vec3 unclampedBlend(vec3 below, vec3 above) {
#if defined(BLEND_DARKEN)
    return min(below, above);
#elif defined(BLEND_MULTIPLY)
    return below * above;
#elif defined(BLEND_COLOUR_BURN)
    return 1.0 - min((1.0 - below) / max(above, tiny), 1.0);
#elif defined(BLEND_LINEAR_BURN)
    return below + above - 1.0;
#elif defined(BLEND_LIGHTEN)
    return max(below, above);
#elif defined(BLEND_SCREEN)
    return below + above - below * above;
#elif defined(BLEND_COLOUR_DODGE)
    return below / max(1.0 - above, tiny);
#elif defined(BLEND_ADD)
    return below + above;
#elif defined(BLEND_OVERLAY)
    return hardLight(above, below);
#elif defined(BLEND_SOFT_LIGHT)
    return softLight(below, above);
#elif defined(BLEND_HARD_LIGHT)
    return hardLight(below, above);
#elif defined(BLEND_LINEAR_LIGHT)
    return below + 2.0 * above - 1.0;
#elif defined(BLEND_DIFFERENCE)
    return abs(below - above);
#elif defined(BLEND_EXCLUSION)
    return below + above - 2.0 * below * above;
#elif defined(BLEND_SUBTRACT)
    return below - above;
#elif defined(BLEND_DIVIDE)
    return below / max(above, tiny);
#elif defined(BLEND_HUE)
    return withLuminosity(withRange(above, rangeOf(below)), luminosityOf(below));
#elif defined(BLEND_SATURATION)
    return withLuminosity(withRange(below, rangeOf(above)), luminosityOf(below));
#elif defined(BLEND_COLOUR)
    return withLuminosity(above, luminosityOf(below));
#elif defined(BLEND_LUMINOSITY)
    return withLuminosity(below, luminosityOf(above));
#elif defined(BLEND_ADD_SIGNED)
    return below + above - 0.5;
#elif defined(BLEND_NORMAL_DETAIL)
    return encodeNormal(withDetail(decodeNormal(below), decodeNormal(above)));
#else
    return above;
#endif
}

vec3 blended(vec3 below, vec3 above) {
    return clamp(unclampedBlend(below, above), 0.0, 1.0);
}
