// Covers the texels of chosen triangles. See strokeCoverage for the channels.
#include "common/page.glsl"
#include "common/surface.glsl"

uniform samplerBuffer chosenFaces;
uniform sampler2D flattened;
uniform vec4 wantedColour; // with the tolerance

out vec4 gathered;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    float share = float(id != 0u && texelFetch(chosenFaces, max(int(id) - 1, 0)).x > 0.0);
#ifdef BY_COLOUR
    vec3 differences = abs(texelFetch(flattened, texelInPage(), 0).rgb - wantedColour.rgb);
    float least = wantedColour.a + 0.5 / 255.0;
    share *= 1.0 - smoothstep(least, 1.25 * least, max(differences.r, max(differences.g, differences.b)));
#endif
    gathered = vec4(share, share, 0.0, 0.0);
}
