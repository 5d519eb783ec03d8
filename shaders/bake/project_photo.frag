// Adds one photo to a page's weighted sum.
#include "bake/coverage.glsl"
#include "common/page.glsl"
#include "common/photo.glsl"

uniform vec2 texelSize;    // in UV
uniform sampler2D guide;   // see PhotoGuide
uniform vec2 addedWeights; // this sweep adds the photo where the guide's weight is above x and at most y

layout(location = 0) out vec4 weighted;
layout(location = 1) out vec4 coverage;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    if (id == 0u)
        discard;
    Triangle triangle = triangleOf(id);
    Sight sight = sightOf(point);
    Landing landing = landingOf(sight);
    float strength = reachOf(sight, landing, triangle);
    if (strength <= 0.0)
        discard;
    if (!isVisible(sight, triangle) || !isClearOfOutlines(sight, triangle))
        discard;

    Footprint footprint = footprintOf(sight, landing, triangle.alongU * texelSize.x, triangle.alongV * texelSize.y);
    vec4 colour = photoColour(sight, landing, keptInsideOutlines(footprint, sight, landing, triangle));
#ifdef LONE
    weighted = vec4(clamp(colour.rgb, 0.0, 1.0), 1.0) * min(strength * colour.a, 1.0);
#else
    float weight = trustOf(sight, landing, triangle);
#ifdef GUIDED
    vec4 guided = textureLod(guide, landing.pixel / frameSize, 0.0);
    if (guided.a <= addedWeights.x || guided.a > addedWeights.y)
        discard;
    colour.rgb += guided.rgb;
    strength *= smoothstep(-0.6, -0.1, guided.a);
    weight *= max(guided.a, 1e-9);
#endif
    coverage = vec4(storedCoverage(strength * colour.a, weight));
    weighted = vec4(colour.rgb, 1.0) * strength * colour.a * weight;
#endif
}
