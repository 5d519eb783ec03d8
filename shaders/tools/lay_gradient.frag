#include "tools/gradient.glsl"
#include "tools/in_view.glsl"

uniform vec3 startColour;
uniform vec3 endColour;

out vec4 premultiplied;

void main() {
    InView texel = texelInView();
    if (texel.strength == 0.0)
        discard;
    premultiplied = vec4(mix(startColour, endColour, gradientAt(texel.pixel)), 1.0);
}
