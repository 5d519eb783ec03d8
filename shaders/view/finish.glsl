#include "common/colour.glsl"
#include "lighting/tone_mapping.glsl"

uniform int keepsLinear; // for a picture that is itself to be an environment

// `glossy` is 1 for the glTF material, and 0 for what should look as the environment's own picture does.
vec3 finished(vec3 light, float glossy) {
    vec3 exposed = light * exposure;
    vec3 shown = withHighlightsCompressed(mix(exposed, withoutSheen(exposed), glossy));
    return keepsLinear != 0 ? light : srgbFromLinear(max(shown, 0.0));
}
