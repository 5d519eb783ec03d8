// Measures one photo at a page of points spread over the surface. See Observation.
#include "common/page.glsl"
#include "common/photo.glsl"

uniform float spacing; // between the points

layout(location = 0) out vec4 colourAndQuality;
layout(location = 1) out vec4 placeAndDetail;

// From 0 beside an outline to 1 well away from one, since a small error of pose puts the background there.
float clearanceOf(Sight sight, Triangle triangle) {
    float widest = 0.012 * float(max(faceSize.x, faceSize.y));
    float clearance = 0.02;
    for (float share = 0.25; share <= 1.0; share *= 2.0) {
        if (!isClearAround(sight, triangle, vec2(share * widest, 0.0)) ||
            !isClearAround(sight, triangle, vec2(0.6 * share * widest)))
            break;
        clearance = share;
    }
    return clearance;
}

// The contrast of the photo's finest detail, which blur takes away.
float detailAt(Landing landing) {
    vec2 at = landing.pixel * photoFromFrame.xy + photoFromFrame.zw;
    return abs(luma(textureLod(photo, at, 0.0).rgb - textureLod(photo, at, 1.0).rgb));
}

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    Triangle triangle = triangleOf(id);
    Sight sight = sightOf(point);
    Landing landing = landingOf(sight);
    float strength = reachOf(sight, landing, triangle);
    if (id == 0u || strength <= 0.0)
        discard;
    if (!isVisible(sight, triangle) || !isClearOfOutlines(sight, triangle))
        discard;

    vec3 normal = triangle.plane.xyz;
    vec3 across = spacing * normalize(cross(normal, abs(normal.x) < 0.7 ? vec3(1.0, 0.0, 0.0) : vec3(0.0, 1.0, 0.0)));
    Footprint footprint = footprintOf(sight, landing, across, cross(normal, across));
    vec4 colour = photoColour(sight, landing, keptInsideOutlines(footprint, sight, landing, triangle));
    if (colour.a < 0.5)
        discard;
    float pixels = length(footprint.longAxis) * footprint.width;
    // Where the mesh is a little off the true surface, a slanted photo also bends straight lines.
    float facing = facingOf(sight, triangle);
    float quality = pixels * facing * facing * strength * colour.a * trustOf(sight, landing, triangle) *
                    clearanceOf(sight, triangle);
    colourAndQuality = vec4(colour.rgb, quality);
    placeAndDetail = vec4(landing.pixel / frameSize, detailAt(landing), pixels);
}
