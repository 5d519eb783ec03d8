// Shows a photo on the view's pixels as the bake would lay it on texels, with the theta limit as a line.
#include "common/photo.glsl"

uniform sampler2D places; // see resolve_view.frag
uniform float previewOpacity;
uniform float lineWidth;

out vec4 premultiplied;

void main() {
    vec3 point;
    uint id = surfaceAt(ivec2(gl_FragCoord.xy), point);
    Triangle triangle = triangleOf(id);
    Sight sight = sightOf(point);
    Landing landing = landingOf(sight);
    // Capped, since theta jumps at the view's outlines.
    float thetaPerPixel = min(length(vec2(dFdx(sight.theta), dFdy(sight.theta))), 0.01);
    if (id == 0u)
        discard;

    bool seen = isVisible(sight, triangle) && isClearOfOutlines(sight, triangle);
    float strength = seen ? reachOf(sight, landing, triangle) : 0.0;
    float uvSize = exp2(texelFetch(places, ivec2(gl_FragCoord.xy), 0).z);
    vec4 colour =
        photoColour(sight, landing, footprintOf(sight, landing, triangle.alongU * uvSize, triangle.alongV * uvSize));
    premultiplied = strength > 0.0 ? vec4(colour.rgb, 1.0) * colour.a * strength * previewOpacity : vec4(0.0);

    float line = clamp(lineWidth + 0.5 - abs(sight.theta - thetaLimit) / max(thetaPerPixel, 1e-9), 0.0, 1.0);
    if (thetaLimit < 3.14)
        premultiplied = mix(premultiplied, vec4(1.0, 0.68, 0.2, 1.0), line);
}
