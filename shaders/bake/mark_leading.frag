// Keeps the texels on which a photo does more than stand in.
#include "common/page.glsl"
#include "common/projector.glsl"
#include "common/surface.glsl"

uniform sampler2D guide; // see PhotoGuide
uniform float leadingWeight;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    if (id == 0u || textureLod(guide, landingOf(sightOf(point)).pixel / frameSize, 0.0).a <= leadingWeight)
        discard;
}
