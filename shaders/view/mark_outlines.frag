// Marks the pixels at which depth jumps.
#include "lighting/depths.glsl"
#include "view/rays.glsl"

void main() {
    Sight sight;
    bool inLens = sightAlong(rayThrough(gl_FragCoord.xy), sight);
    vec4 before = depthsAround(floor(sight.facePixel), sight.face);
    vec4 after = depthsAround(floor(sight.facePixel) + 1.0, sight.face);
    vec2 bend = abs(vec2(before.x + after.z, before.z + after.x) - 2.0 * before.y);
    if (!inLens || max(bend.x, bend.y) <= 2.0 * planeUnitAt(before.y) / faceScale.x)
        discard;
}
