// Marks the pixels at which depth jumps.
#include "common/visibility.glsl"
#include "view/rays.glsl"

vec4 depthsAround(vec3 at) {
    vec4 depths = textureGather(faceDepths, at);
    return mix(depths * farDepth, vec4(1e20), greaterThanEqual(depths, vec4(1.0)));
}

void main() {
    Sight sight;
    bool inLens = sightAlong(rayThrough(gl_FragCoord.xy), sight);
    vec3 at = vec3(floor(sight.facePixel), sight.face) / vec3(faceSize, 1.0);
    vec4 before = depthsAround(at);
    vec4 after = depthsAround(at + vec3(1.0 / vec2(faceSize), 0.0));
    vec2 bend = abs(vec2(before.x + after.z, before.z + after.x) - 2.0 * before.y);
    if (!inLens || max(bend.x, bend.y) <= 2.0 * planeUnitAt(before.y) / faceScale.x)
        discard;
}
