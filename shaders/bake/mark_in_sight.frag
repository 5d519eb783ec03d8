// Keeps the texels that a projector may see, for a fifth of what it costs to find out for certain. With a WHERE_, only
// those on which a photo may do more than stand in, those that no photo has settled, or both.
#include "bake/coverage.glsl"
#include "common/page.glsl"
#include "common/visibility.glsl"

uniform sampler2D leadingCells; // see PhotoGuide
uniform sampler2D coverage;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    Sight sight = sightOf(point);
    bool wanted = false;
#ifdef WHERE_LEADING
    wanted = textureLod(leadingCells, landingOf(sight).pixel / frameSize, 0.0).x > 0.0;
#endif
#ifdef WHERE_UNSETTLED
    wanted = wanted || !isSettled(onPage(coverage).x);
#endif
#if defined(WHERE_LEADING) || defined(WHERE_UNSETTLED)
    if (!wanted)
        discard;
#endif
    vec4 depths = textureGather(faceDepths, vec3(floor(sight.facePixel + 0.5) / vec2(faceSize), sight.face));
    float farthest = max(max(depths.x, depths.y), max(depths.z, depths.w)) * farDepth;
    if (id == 0u || sight.inFace.z - farthest > 2.0 * farApart * sight.pixelWidth ||
        !liesWithin(sight.facePixel, vec2(faceSize)))
        discard;
}
