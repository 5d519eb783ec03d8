// Whether a projector sees a surface point, from the depth and triangle ids that it rendered.
#include "common/projector.glsl"
#include "common/surface.glsl"

uniform sampler2DArray faceDepths;
uniform usampler2DArray faceIds;
uniform vec2 angleFade; // cosines of incidence: nothing at x, everything at y
uniform int cullBackFaces;

// A pixel nearer than this many of its widths hides a point, whatever their triangles' planes say.
const float farApart = 20.0;

// The cosine of incidence; negative from behind a one-sided surface.
float facingOf(Sight sight, Triangle triangle) {
    float facing = dot(triangle.plane.xyz, sight.toProjector);
    return cullBackFaces == 0 || (triangle.flags & twoSidedFlag) != 0 ? abs(facing) : facing;
}

float fadeByAngle(Sight sight, Triangle triangle) {
    float facing = facingOf(sight, triangle);
#ifdef SMOOTH_FADE
    // By the shading normal, or a coarse mesh would show each triangle. The face's own angle still decides once it
    // is some five degrees short of the fade, or edge-on.
    float rounded = dot(shadingNormalAt(sight.point, triangle), sight.toProjector) *
                    sign(dot(triangle.plane.xyz, sight.toProjector));
    facing = facing > min(angleFade.x, 0.035) ? max(rounded, facing - 0.08) : -1.0;
#endif
    return smoothstep(angleFade.x, angleFade.y, facing);
}

// How far the point that a face pixel shows lies in front of the plane through the sighted point.
float heightOver(Sight sight, vec3 normalInFace, vec2 facePixel, float depth) {
    return dot(normalInFace, pointInFace(faceCorner + facePixel / faceScale, depth) - sight.inFace);
}

vec3 normalTowardsProjector(Sight sight, Triangle triangle) {
    return sight.faceFromWorld * triangle.plane.xyz * (dot(triangle.plane.xyz, sight.toProjector) < 0.0 ? -1.0 : 1.0);
}

bool liesBehind(Sight sight, vec4 plane, float rounding) {
#ifdef ORTHOGRAPHIC
    float projectorSide = dot(plane.xyz, sight.toProjector);
#else
    float projectorSide = dot(plane, vec4(projectorPosition, 1.0));
#endif
    return dot(plane, vec4(sight.point, 1.0)) * sign(projectorSide) < -rounding;
}

// Whether the line of sight passes through a triangle: then it is on the same side of all three edges.
bool isCoveredBy(Sight sight, uint id) {
    mat3 corners = cornersOf(id) - mat3(sight.point, sight.point, sight.point);
    vec3 sides = sight.toProjector *
                 mat3(cross(corners[0], corners[1]), cross(corners[1], corners[2]), cross(corners[2], corners[0]));
    return all(greaterThan(sides, vec3(0.0))) || all(lessThan(sides, vec3(0.0)));
}

bool isVisible(Sight sight, Triangle triangle) {
    ivec3 nearest = ivec3(sight.facePixel, sight.face);
#if defined(DEPTH_TEST)
    return sight.inFace.z - texelFetch(faceDepths, nearest, 0).x * farDepth < 2.0 * sight.pixelWidth;
#elif defined(ID_TEST)
    return texelFetch(faceIds, nearest, 0).x == triangle.id;
#else
    // The corner that the four nearest pixels share: gathering there is exact on any GPU.
    vec2 corner = floor(sight.facePixel + 0.5);
    vec3 gatherAt = vec3(corner / vec2(faceSize), sight.face);
    uvec4 ids = textureGather(faceIds, gatherAt);
    vec4 depths = textureGather(faceDepths, gatherAt) * farDepth;
    const vec2 gathered[4] = vec2[](vec2(-0.5, 0.5), vec2(0.5, 0.5), vec2(0.5, -0.5), vec2(-0.5, -0.5));

    vec3 normal = normalTowardsProjector(sight, triangle);
    float rounding = 1e-6 * (length(sight.point) + length(projectorPosition));
    bool hidden = true;
    uint hider = 0u;
    for (int i = 0; i < 4; ++i) {
        // A convex neighbour is not in front of this triangle, and this point is not behind a concave one.
        bool between = heightOver(sight, normal, corner + gathered[i], depths[i]) > rounding &&
                       liesBehind(sight, planeOf(ids[i]), rounding);
        bool muchNearer = sight.inFace.z - depths[i] > farApart * sight.pixelWidth;
        bool hides = ids[i] != 0u && ids[i] != triangle.id && (between || muchNearer);
        hidden = hidden && hides;
        if (hides && (hider == 0u || all(lessThan(abs(corner + gathered[i] - sight.facePixel), vec2(0.5)))))
            hider = ids[i];
    }
#ifdef EXACT_OUTLINES
    // Where the four disagree, a hider's own edge decides. Photos need not ask, since they shrink from outlines.
    hidden = hidden || (hider != 0u && isCoveredBy(sight, hider));
#endif
    return !hidden;
#endif
}

// Whether four pixels around the point, `reach` away and at right angles, show the same sheet of surface as it.
bool isClearAround(Sight sight, Triangle triangle, vec2 reach) {
    vec3 normal = normalTowardsProjector(sight, triangle);
    float allowed = (farApart + 4.0 * (length(reach) - 1.0)) * sight.pixelWidth;
    bool clear = true;
    for (int i = 0; i < 4; ++i, reach = vec2(-reach.y, reach.x)) {
        ivec2 pixel = clamp(ivec2(sight.facePixel + reach), ivec2(0), faceSize - 1);
        float depth = texelFetch(faceDepths, ivec3(pixel, sight.face), 0).x;
        clear = clear && depth < 1.0 && abs(heightOver(sight, normal, vec2(pixel) + 0.5, depth * farDepth)) < allowed;
    }
    return clear;
}
