#include "lighting/environment.glsl"
#include "view/finish.glsl"
#include "view/rays.glsl"

uniform float alpha;
uniform vec2 viewSize;

out vec4 colour;

void main() {
    colour = vec4(mix(vec3(0.235, 0.245, 0.27), vec3(0.125, 0.13, 0.145), gl_FragCoord.y / viewSize.y), 1.0);
#ifdef ENVIRONMENT
#ifdef ORTHOGRAPHIC
    // Parallel rays would all show one colour.
    vec3 direction = vec3((gl_FragCoord.xy - 0.5 * viewSize) / viewSize.y, 1.5) * faceFromWorld[0];
#else
    vec3 direction = rayThrough(gl_FragCoord.xy).direction;
#endif
    if (direction != vec3(0.0))
        colour.rgb = finished(radianceFrom(direction, alpha), 0.0);
#endif
}
