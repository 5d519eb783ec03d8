// Adds the stretch between two pointer events to a stroke. See strokeCoverage for the channels.
#include "common/page.glsl"
#include "paint/view_place.glsl"

uniform sampler2D viewPlaces;
uniform vec2 viewSize;
uniform vec4 segmentStart; // x, y, radius, flow
uniform vec4 segmentEnd;
uniform vec3 segmentTravel; // its direction, and its length
uniform vec2 segmentOpacities;
uniform float hardness;

// Two columns take a view pixel to the tip, which spans -1 to 1. The third holds the opacity, the flow, and the tip's
// level of detail for a texel as large as a pixel.
uniform mat3 dabs[32];
uniform int dabCount;
uniform sampler2D tip;
uniform sampler2D paper;
uniform vec2 grain; // strength, and papers per view pixel

out vec4 gathered;

// A hard edge still fades over one texel, so that it has no steps.
float roundShape(float fromCentre, float radius, float texel) {
    float solidTo = hardness * radius;
    return 1.0 - smoothstep(solidTo, max(radius, solidTo + texel), fromCentre);
}

// The strongest shape among the dabs, and the most that one of them leaves.
vec2 strongestDab(vec2 pixel, float texel, float softening) {
    vec2 strongest = vec2(0.0);
    float level = log2(max(texel, 1e-3));
    for (int i = 0; i < dabCount; ++i) {
        mat3 dab = dabs[i];
        vec2 onTip = (vec3(pixel, 1.0) * dab).xy;
#ifdef IMAGE_TIP
        float shape =
            textureLod(tip, onTip * 0.5 + 0.5, level + dab[2].z).r * step(max(abs(onTip.x), abs(onTip.y)), 1.0);
#else
        float fromCentre = max(length(onTip), 1e-6);
        float shape = roundShape(fromCentre, 1.0, max(softening * length(mat2(dab) * onTip) / fromCentre, 1e-5));
#endif
        strongest = max(strongest, shape * dab[2].x * vec2(1.0, dab[2].y));
    }
    return strongest;
}

void main() {
    vec4 place = onPage(viewPlaces);
    vec2 pixel = place.xy * viewSize;
    vec2 offset = pixel - segmentStart.xy;
    float travelled = segmentTravel.z;
    float along = dot(offset, segmentTravel.xy);
    float share = clamp(along / travelled, 0.0, 1.0);
    vec4 nearest = mix(segmentStart, segmentEnd, share);
    float radius = nearest.z;
    float flow = nearest.w;
    float texel = place.w * largestTexelInView;
    float softening = clamp(texel, 0.05, 2.0);

#ifdef DABS
    vec2 shape = strongestDab(pixel, texel, softening);
#else
    float opacity = segmentOpacities.x + (segmentOpacities.y - segmentOpacities.x) * share;
    vec2 shape = opacity * roundShape(length(pixel - nearest.xy), radius, softening) * vec2(1.0, flow);
#endif
#ifdef GRAIN
    float tooth = grain.x * textureLod(paper, fract(pixel * grain.y), 0.0).r;
    shape *= clamp((shape.x - tooth) / (1.0 - 0.7 * grain.x), 0.0, 1.0) / max(shape.x, 1e-6);
#endif

#ifdef BUILDS_UP
    // Paint builds up by the distance that the brush travels over the texel, not by the number of events or dabs.
    float halfChord = sqrt(max(radius * radius - dot(offset, offset) + along * along, 0.0));
    float passes = (min(along + halfChord, travelled) - max(along - halfChord, 0.0)) / (2.0 * radius);
    float coat = 1.0 - pow(max(1.0 - flow, 1e-4), max(passes, 0.0));
#ifndef DABS
    coat *= float(shape.x > 0.0);
#endif
    gathered = vec4(place.z * shape.yx, 0.0, place.z > 0.0 ? coat : 0.0);
#else
    gathered = vec4(place.z * shape.x, 0.0, 0.0, 0.0);
#endif
}
