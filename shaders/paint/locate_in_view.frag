// Stores where each texel lies in a resting view, how strongly a brush reaches it, and its size there.
#define EXACT_OUTLINES
#include "common/page.glsl"
#include "common/visibility.glsl"
#include "paint/view_place.glsl"

uniform vec2 texelSize; // in UV
uniform vec4 sectionPlane;

out vec4 stored;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    if (id == 0u)
        discard;
    Triangle triangle = triangleOf(id);
    Sight sight = sightOf(point);
    Landing landing = landingOf(sight);
#ifdef SEE_THROUGH
    float strength = 1.0;
#else
    float strength = fadeByAngle(sight, triangle);
#endif
    bool shown = (triangle.flags & hiddenFlag) == 0 && dot(sectionPlane, vec4(point, 1.0)) >= 0.0;
    if (!landing.valid || strength <= 0.0 || !shown)
        discard;
#ifndef SEE_THROUGH
    if (!isVisible(sight, triangle))
        discard;
#endif
    float size = max(length(pixelStep(sight, landing, triangle.alongU * texelSize.x)),
                     length(pixelStep(sight, landing, triangle.alongV * texelSize.y)));
    stored = vec4(landing.pixel / frameSize, strength, size / largestTexelInView);
}
