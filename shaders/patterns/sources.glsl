// What a pattern holds at a place, averaged over what a texel covers there. One repeat runs from 0 to 1.
#include "common/user_code.glsl"
#include "patterns/noise.glsl"

uniform sampler2D patternImage; // premultiplied
uniform float stripeWidth;
uniform float brickJoint;
uniform float edgeSoftness;
uniform int noiseOctaves;
uniform float noiseRoughness;
uniform vec3 noisePeriod; // in repeats

const float noiseCellsPerRepeat = 4.0;
const int mostImageTaps = 8;

struct Lookup {
    vec3 at;
    mat2x3 steps; // to the next texel across and down
    vec3 local;   // in the mapping's box
    mat2x3 localSteps;
};

vec3 extentOf(mat2x3 steps) {
    return max(sqrt(steps[0] * steps[0] + steps[1] * steps[1]), 1e-5);
}

float longestStepOf(mat2x3 steps) {
    return max(length(steps[0]), length(steps[1]));
}

// Brings a place into the first repeat, where a filter of this width sees nothing of a mirrored neighbour's far end.
vec3 inFirstRepeat(vec3 at, vec3 width) {
#ifdef MIRROR
    vec3 margin = min(0.5 * width, 0.5);
    return clamp(1.0 - abs(mod(at, 2.0) - 1.0), margin, 1.0 - margin);
#else
    return fract(at);
#endif
}

// Detail that texels are too coarse for gives way to its mean. `width` is theirs, in periods of the detail.
float withoutAliasing(float value, float mean, float width) {
    return mix(value, mean, smoothstep(0.3, 0.55, width));
}

// The mean over `width` of a wave that is 1 for the first `duty` of each period.
float filteredPulse(float at, float duty, float width) {
    vec2 ends = at + vec2(-0.5, 0.5) * width;
    vec2 sums = floor(ends) * duty + min(fract(ends), duty);
    return withoutAliasing(clamp((sums.y - sums.x) / width, 0.0, 1.0), duty, width);
}

float filteredRamp(float at, float width) {
    // The share of the filter that lies in the repeat before, less that in the one after.
    float beyond = max(0.5 - at / width, 0.0) - max(0.5 - (1.0 - at) / width, 0.0);
    return withoutAliasing(at + beyond, 0.5, width);
}

float checkerAt(Lookup lookup) {
    vec3 width = max(extentOf(lookup.steps), 0.3 * edgeSoftness);
    vec3 at = inFirstRepeat(lookup.at, width);
    float side = (2.0 * filteredPulse(at.x, 0.5, width.x) - 1.0) * (2.0 * filteredPulse(at.y, 0.5, width.y) - 1.0);
#ifdef SOLID
    side *= 2.0 * filteredPulse(at.z, 0.5, width.z) - 1.0;
#endif
    return 0.5 - 0.5 * side;
}

float stripesAt(Lookup lookup) {
    vec3 width = max(extentOf(lookup.steps), 0.3 * edgeSoftness);
    return filteredPulse(inFirstRepeat(lookup.at, width).y, stripeWidth, width.y);
}

// A repeat holds two rows, each one brick long.
float bricksAt(Lookup lookup) {
    vec3 width = max(extentOf(lookup.steps), 0.15 * edgeSoftness);
    float joint = 0.5 * brickJoint;
    vec2 at = inFirstRepeat(lookup.at, width).xy - 0.5 * joint;
    return filteredPulse(at.y, 0.5 - joint, width.y) * filteredPulse(at.x, 1.0 - joint, width.x) +
           filteredPulse(at.y + 0.5, 0.5 - joint, width.y) * filteredPulse(at.x + 0.5, 1.0 - joint, width.x);
}

float linearGradientAt(Lookup lookup) {
    vec3 width = extentOf(lookup.steps);
    return filteredRamp(inFirstRepeat(lookup.at, width).y, width.y);
}

float radialGradientAt(Lookup lookup) {
    vec3 fromCentre = 2.0 * fract(lookup.at) - 1.0;
#ifdef SOLID
    const float mean = 0.131;
#else
    const float mean = 0.262;
    fromCentre.z = 0.0;
#endif
    return withoutAliasing(max(1.0 - length(fromCentre), 0.0), mean, longestStepOf(lookup.steps));
}

float fractalNoiseAt(Lookup lookup) {
    float cells = noiseCellsPerRepeat;
    float width = longestStepOf(lookup.steps);
    float sum = 0.0;
    float power = 0.0;
    float strength = 1.0;
    int octave = 0;
    do {
        // Each on a shifted lattice, or all would be zero at the same places.
        vec3 at = lookup.at * cells + vec3(0.37, 0.61, 0.83) * float(octave);
#ifndef SOLID
        at.z = 0.0;
#endif
        sum += strength * withoutAliasing(gradientNoise(at, noisePeriod * cells), 0.0, width * cells);
        power += strength * strength;
        strength *= noiseRoughness;
        cells *= 2.0;
    } while (++octave < noiseOctaves);
    return clamp(0.5 + 0.9 * sum * inversesqrt(power), 0.0, 1.0);
}

float cellularNoiseAt(Lookup lookup) {
#ifdef SOLID
    const int depth = 1;
#else
    const int depth = 0;
#endif
    float nearest = cellularNoise(lookup.at * noiseCellsPerRepeat, noisePeriod * noiseCellsPerRepeat, depth);
    return withoutAliasing(nearest, depth == 1 ? 0.52 : 0.43, longestStepOf(lookup.steps) * noiseCellsPerRepeat);
}

// Takes several taps along a long footprint. The sampler does the tiling.
vec4 imageAt(Lookup lookup) {
    vec2 size = vec2(textureSize(patternImage, 0));
    mat2 steps = mat2(lookup.steps[0].xy * size, lookup.steps[1].xy * size);
    vec2 longAxis = dot(steps[0], steps[0]) > dot(steps[1], steps[1]) ? steps[0] : steps[1];
    float span = max(length(longAxis), 1e-6);
    float width = max(abs(determinant(steps)) / span, 1.0);
    int taps = clamp(int(span / width + 0.5), 1, mostImageTaps);
    float level = log2(max(width, span / float(taps)));
    vec4 sum = vec4(0.0);
    int tap = 0;
    do {
        vec2 at = lookup.at.xy + longAxis / size * ((float(tap) + 0.5) / float(taps) - 0.5);
        sum += textureLod(patternImage, vec2(at.x, 1.0 - at.y), level);
    } while (++tap < taps);
    return sum / float(taps);
}

#ifdef FUNCTION
vec4 pattern(vec2 uv, vec3 point);

// Nothing is known of its detail, so it is sampled: more often where a texel covers much of a repeat.
vec4 functionAt(Lookup lookup) {
    int taps = longestStepOf(lookup.steps) > 0.04 ? 16 : 4;
    vec4 sum = vec4(0.0);
    int tap = 0;
    do {
        vec2 offset = (vec2(tap, bitfieldReverse(uint(tap)) >> (32 - findMSB(taps))) + 0.5) / float(taps) - 0.5;
        loopTurns = 0;
        vec4 straight = pattern(inFirstRepeat(lookup.at + lookup.steps * offset, vec3(0.0)).xy,
                                lookup.local + lookup.localSteps * offset);
        straight = clamp(mix(straight, vec4(0.0), isnan(straight)), 0.0, 1.0);
        sum += vec4(straight.rgb, 1.0) * straight.a;
    } while (++tap < taps);
    return sum / float(taps);
}
#endif

// Premultiplied.
vec4 sourceAt(Lookup lookup) {
#if defined(CHECKER)
    return vec4(vec3(checkerAt(lookup)), 1.0);
#elif defined(STRIPES)
    return vec4(vec3(stripesAt(lookup)), 1.0);
#elif defined(BRICKS)
    return vec4(vec3(bricksAt(lookup)), 1.0);
#elif defined(LINEAR_GRADIENT)
    return vec4(vec3(linearGradientAt(lookup)), 1.0);
#elif defined(RADIAL_GRADIENT)
    return vec4(vec3(radialGradientAt(lookup)), 1.0);
#elif defined(FRACTAL_NOISE)
    return vec4(vec3(fractalNoiseAt(lookup)), 1.0);
#elif defined(CELLULAR_NOISE)
    return vec4(vec3(cellularNoiseAt(lookup)), 1.0);
#elif defined(FUNCTION)
    return functionAt(lookup);
#else
    return imageAt(lookup);
#endif
}
