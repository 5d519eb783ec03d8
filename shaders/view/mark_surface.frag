// Marks the pixels that show a triangle, so that the costly passes skip the others.
#include "common/visibility.glsl"
#include "view/rays.glsl"

void main() {
    Sight sight;
    bool inLens = sightAlong(rayThrough(gl_FragCoord.xy), sight);
    if (!inLens || texelFetch(faceIds, ivec3(sight.facePixel, sight.face), 0).x == 0u)
        discard;
}
