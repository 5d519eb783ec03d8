// Puts what a ShapePass drew into the form of ViewBuffers. See ShapeLayer for the numbers of the looks.
#include "shapes/shape_buffers.glsl"
#include "view/buffers.glsl"
#include "view/looks.glsl"
#include "view/rays.glsl"

uniform usampler2D meshLayer0, meshLayer1, meshLayer2, meshLayer3; // their surface points
uniform sampler2DArray hiderDepths;                                // of other shapes
uniform int meshLayerCount;

layout(location = 0) out uvec4 surface;
layout(location = 1) out vec4 place;
layout(location = 2) out vec4 facing;
layout(location = 3) out vec4 colour;

int isInFront(usampler2D layer, vec3 point, Ray ray) {
    uvec4 stored = texelFetch(layer, ivec2(gl_FragCoord.xy), 0);
    return int(stored.w != 0u && dot(uintBitsToFloat(stored.xyz) - point, ray.direction) < 0.0);
}

void main() {
    Ray ray = rayThrough(gl_FragCoord.xy);
    Sight sight;
    bool shows = sightAlong(ray, sight);
    ivec3 pixel = ivec3(sight.facePixel, sight.face);
    vec2 depthAndId = texelFetch(shapeDepths, pixel, 0).xy;
    vec3 point = projectorPosition + pointInFace(sight.plane, depthAndId.x) * sight.faceFromWorld;
    int covers = isInFront(meshLayer0, point, ray);
#ifdef SEE_THROUGH
    covers += isInFront(meshLayer1, point, ray) + isInFront(meshLayer2, point, ray) + isInFront(meshLayer3, point, ray);
    covers = min(covers, meshLayerCount);
#else
    shows = shows && covers == 0;
#endif
#ifdef HIDERS
    shows = shows && depthAndId.x < texelFetch(hiderDepths, pixel, 0).x;
#endif
    if (!shows || depthAndId.x > noShapeDepth)
        discard;
    surface = uvec4(floatBitsToUint(point), 0u);
    place = vec4(0.0);
    facing = packFacing(Facing(shapeNormalAt(pixel), 0.0, false));
    colour = vec4(shapeColourAt(pixel), 1.0);
    gl_FragDepth = depthOfLook(uint(covers) * 65536u + uint(depthAndId.y) % 65536u);
}
