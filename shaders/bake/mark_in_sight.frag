// Keeps the texels that a projector may see, for a fifth of what it costs to find out for certain. With LEADING, only
// those on which a photo does more than stand in.
#include "common/page.glsl"
#include "common/visibility.glsl"

uniform sampler2D guide; // see PhotoGuide
uniform float leadingWeight;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    Sight sight = sightOf(point);
#ifdef LEADING
    if (id == 0u || textureLod(guide, landingOf(sight).pixel / frameSize, 0.0).a <= leadingWeight)
        discard;
#endif
    vec4 depths = textureGather(faceDepths, vec3(floor(sight.facePixel + 0.5) / vec2(faceSize), sight.face));
    float farthest = max(max(depths.x, depths.y), max(depths.z, depths.w)) * farDepth;
    if (id == 0u || sight.inFace.z - farthest > 2.0 * farApart * sight.pixelWidth ||
        !liesWithin(sight.facePixel, vec2(faceSize)))
        discard;
}
