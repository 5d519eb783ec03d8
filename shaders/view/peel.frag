// As bake/depth_id.frag, but only what lies behind a see-through surface of the layer in `faceIds` and `faceDepths`.
#include "common/visibility.glsl"
#include "view/looks.glsl"

uniform int face;

flat in uint triangleId;
in float depth;

out uint id;

bool isFromBehind(vec4 plane) {
#ifdef ORTHOGRAPHIC
    return dot(plane.xyz, projectorAxis()) > 0.0;
#else
    return dot(plane, vec4(projectorPosition, 1.0)) < 0.0;
#endif
}

void main() {
    ivec3 pixel = ivec3(gl_FragCoord.xy, face);
    uint frontId = texelFetch(faceIds, pixel, 0).x;
    float frontDepth = texelFetch(faceDepths, pixel, 0).x;
    Triangle triangle = triangleOf(triangleId);
    bool showsThrough = frontId != 0u && looksOf(triangleOf(frontId)).z != 0u;
    bool behind = triangleId != frontId && (depth > frontDepth || (depth == frontDepth && triangleId > frontId));
    bool culled = looksOf(triangle).z != 0u && (triangle.flags & twoSidedFlag) == 0 && isFromBehind(triangle.plane);
    if (!showsThrough || !behind || culled)
        discard;
    id = triangleId;
    gl_FragDepth = depth;
}
