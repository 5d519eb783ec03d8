// How much of a previewed photo its layer's mask and the layers above it hide.
#include "view/canvas.glsl"

out vec4 hidden;

void main() {
    vec3 cover;
    if (!canvasColour(cover))
        discard;
    hidden = vec4(cover.r);
}
