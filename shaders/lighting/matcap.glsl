// A picture of a lit ball, looked up by the normal as the eye sees it.
#include "common/colour.glsl"

uniform sampler2D matcap;
uniform vec3 viewDown;

vec3 matcapLight(vec3 normal, vec3 toEye) {
    vec3 right = normalize(cross(toEye, viewDown) + 1e-9);
    // A little inside the ball's outline, which is mixed with what lay behind it.
    vec2 place = 0.5 + 0.49 * vec2(dot(normal, right), dot(normal, cross(right, toEye)));
    return linearFromSrgb(max(textureLod(matcap, place, 0.0).rgb, 0.0));
}
