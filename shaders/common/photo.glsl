// What a photo gives a surface point. The bake, the survey and the viewport's preview all take it from here.
#include "common/colour.glsl"
#include "common/visibility.glsl"

uniform sampler2D photo;     // premultiplied; a window of the whole photo
uniform vec4 photoFromFrame; // scale and offset, from the lens's pixels to the window's texture coordinates
uniform vec4 windowOwns;     // the part of the frame that this window serves: low and high corner
uniform float photoScale;    // the photo's pixels per pixel of the lens
uniform sampler2D photoMask;
uniform vec3 photoGain;
uniform float feather;                // radians
uniform float shrink;                 // face pixels
uniform sampler2DArray blockerDepths; // see Blockers

const int mostTaps = 8;

bool isClearOfOutlines(Sight sight, Triangle triangle) {
    bool clear = shrink <= 0.0 || isClearAround(sight, triangle, vec2(shrink));
#ifdef WIDE_SHRINK
    for (float reach = shrink; reach > 1.0; reach -= 2.0)
        clear = clear && isClearAround(sight, triangle, vec2(reach, 0.0)) &&
                isClearAround(sight, triangle, vec2(0.7 * reach - 0.5));
#endif
    return clear;
}

// The way that the pixel moves, per radian, as theta grows.
vec2 outwardStep(Sight sight, Landing landing) {
#ifdef ORTHOGRAPHIC
    return vec2(max(frameSize.x, frameSize.y), 0.0);
#else
    vec3 axis = projectorAxis();
    vec3 outward = sight.toProjector * dot(sight.toProjector, axis) - axis;
    outward = dot(outward, outward) > 1e-8 ? normalize(outward) : vec3(1.0, 0.0, 0.0) * faceFromWorld[0];
    return pixelStep(sight, landing, outward * length(sight.inFace));
#endif
}

// Radians to the theta limit or the frame, whichever is nearer.
float marginOf(Sight sight, Landing landing) {
    float toLimit = thetaLimit < 3.14 ? thetaLimit - sight.theta : 4.0;
    return min(toLimit, landing.toFrameEdge / max(length(outwardStep(sight, landing)), 1e-3));
}

// The patch of the photo that a texel covers, in the lens's pixels.
struct Footprint {
    vec2 longAxis;
    float width;
};

Footprint footprintOf(Sight sight, Landing landing, vec3 texelAcross, vec3 texelDown) {
    vec2 across = pixelStep(sight, landing, texelAcross);
    vec2 down = pixelStep(sight, landing, texelDown);
    vec2 longAxis = dot(across, across) > dot(down, down) ? across : down;
    return Footprint(longAxis, abs(determinant(mat2(across, down))) / max(length(longAxis), 1e-9));
}

// Narrows a footprint that would reach across an outline, and so mix in another surface.
Footprint keptInsideOutlines(Footprint footprint, Sight sight, Landing landing, Triangle triangle) {
    float reach = 0.35 * length(footprint.longAxis) + 0.7 * footprint.width;
    float facePixels = reach * faceScale.x / max(length(landing.pixelFromPlane[0]), 1e-9);
    float share = isClearAround(sight, triangle, vec2(facePixels)) ? 1.0 : clamp(shrink / facePixels, 0.0, 1.0);
    return Footprint(footprint.longAxis * share, footprint.width * share);
}

// Premultiplied. Takes several taps along a long footprint, and never reads a pixel past the theta limit.
vec4 filterPhoto(Sight sight, Landing landing, Footprint footprint) {
    float span = length(footprint.longAxis) * photoScale;
    float width = max(footprint.width * photoScale, 1.0);
    int taps = clamp(int(span / width + 0.5), 1, mostTaps);
    // Near a panorama's pole a footprint is very long, but along rows that hardly change.
    float tapSize = frameWraps != 0 ? min(span / float(taps), 2.0 * width) : span / float(taps);
    float level = max(log2(max(width, tapSize)) - 0.25, 0.0);

    vec2 centre = landing.pixel;
    vec2 outward = outwardStep(sight, landing);
    float reach = (0.5 * span * float(taps > 1) + 1.5 * exp2(ceil(level))) / photoScale;
    float overhang = reach - (thetaLimit - sight.theta) * length(outward);
    if (overhang > 0.0 && thetaLimit < 3.14)
        centre -= outward * (overhang / max(length(outward), 1e-3));

    vec4 sum = vec4(0.0);
    int tap = 0;
    do {
        vec2 pixel = centre + footprint.longAxis * ((float(tap) + 0.5) / float(taps) - 0.5);
        sum += textureLod(photo, pixel * photoFromFrame.xy + photoFromFrame.zw, level);
    } while (++tap < taps);
    return sum / float(taps);
}

// How strongly the photo may cover the point, as far as geometry decides it.
float reachOf(Sight sight, Landing landing, Triangle triangle) {
    float strength = fadeByAngle(sight, triangle);
#ifndef WHOLE_FRAME
    if (feather > 0.0)
        strength *= smoothstep(0.0, feather, marginOf(sight, landing));
#endif
#ifdef BLOCKERS
    vec4 blockers = textureGather(blockerDepths, vec3(sight.facePixel / vec2(faceSize), sight.face));
    if (any(lessThan(blockers, vec4(sight.inFace.z))))
        strength = 0.0;
#endif
    bool owned = all(greaterThanEqual(landing.pixel, windowOwns.xy)) && all(lessThan(landing.pixel, windowOwns.zw));
    return landing.valid && owned ? strength : 0.0;
}

// Straight colour, with the photo's own alpha and its mask as alpha.
vec4 photoColour(Sight sight, Landing landing, Footprint footprint) {
    vec4 colour = filterPhoto(sight, landing, footprint);
    colour.rgb /= max(colour.a, 1e-6);
#ifdef GAIN
    colour.rgb = srgbFromLinear(linearFromSrgb(colour.rgb) * photoGain);
#endif
#ifdef MASK
    colour.a *= textureLod(photoMask, landing.pixel / frameSize, 0.0).r;
#endif
    return colour;
}

// Low at a slant and towards the picture's edge, where another photo had better take over.
float trustOf(Sight sight, Landing landing, Triangle triangle) {
    return facingOf(sight, triangle) * (0.02 + smoothstep(0.0, 0.05, marginOf(sight, landing)));
}
