// Adds the stretch between two pointer events to a stroke. See strokeCoverage for the channels.
#include "common/page.glsl"
#include "paint/view_place.glsl"

uniform sampler2D viewPlaces;
uniform vec2 viewSize;
uniform vec4 segmentStart; // x, y, radius, flow
uniform vec4 segmentEnd;
uniform float hardness;

out vec4 gathered;

void main() {
    vec4 place = texelFetch(viewPlaces, texelInPage(), 0);
    vec2 offset = place.xy * viewSize - segmentStart.xy;
    vec2 travel = segmentEnd.xy - segmentStart.xy;
    float travelled = max(length(travel), 1e-6);
    float along = dot(offset, travel) / travelled;
    vec4 nearest = mix(segmentStart, segmentEnd, clamp(along / travelled, 0.0, 1.0));
    float radius = nearest.z;
    float flow = nearest.w;

    // A hard edge still fades over one texel, so that it has no steps.
    float solidTo = hardness * radius;
    float fadedAt = max(radius, solidTo + clamp(place.w * largestTexelInView, 0.05, 2.0));
    float shape = place.z * (1.0 - smoothstep(solidTo, fadedAt, length(offset + segmentStart.xy - nearest.xy)));
    if (shape <= 0.0)
        discard;

    // Paint builds up by the distance that the brush travels over the texel, not by the number of events.
    float halfChord = sqrt(max(radius * radius - dot(offset, offset) + along * along, 0.0));
    float passes = (min(along + halfChord, travelled) - max(along - halfChord, 0.0)) / (2.0 * radius);
    gathered = vec4(shape, shape * flow, 0.0, 1.0 - pow(max(1.0 - flow, 1e-4), max(passes, 0.0)));
}
