// Lays the environment or a matcap on a page's texels. `way` counts as BakeDirection does.
#include "common/page.glsl"
#include "common/surface.glsl"
#include "lighting/environment.glsl"
#include "lighting/eye.glsl"
#include "lighting/matcap.glsl"
#include "lighting/tone_mapping.glsl"

uniform int way;
uniform float alpha;
uniform float refractiveIndex;

out vec4 premultiplied;

const int alongNormal = 0, reflected = 1;

void main() {
    vec3 point;
    uint id = surfaceAt(texelInPage(), point);
    if (id == 0u)
        discard;
    vec3 normal = shadingNormalAt(point, triangleOf(id));
    vec3 toEye = toEyeFrom(point);
#ifdef MATCAP
    vec3 light = matcapLight(normal, toEye);
#else
    // The far side is seen as if through the near one, so the two agree along the outline.
    vec3 facing = faceforward(normal, -toEye, normal);
    vec3 direction = way == alongNormal ? normal
                     : way == reflected ? reflect(-toEye, normal)
                                        : refractedBy(facing, toEye, refractiveIndex);
    vec3 light = radianceFrom(direction, alpha);
#endif
    premultiplied = vec4(srgbFromLinear(withHighlightsCompressed(light * exposure)), 1.0);
}
