// What an adjustment layer makes of a colour. See Adjustment.
#include "common/page.glsl"
#include "composite/blend_modes.glsl"

uniform sampler2D toneTable;
uniform vec3 hueSaturationLightness;
uniform sampler2D blurredBackdrop;
uniform vec2 blurredFromTexel;

vec3 throughToneTable(vec3 colour) {
    float count = float(textureSize(toneTable, 0).x);
    vec3 at = (colour * (count - 1.0) + 0.5) / count;
    return vec3(textureLod(toneTable, vec2(at.r, 0.5), 0.0).r, textureLod(toneTable, vec2(at.g, 0.5), 0.0).g,
                textureLod(toneTable, vec2(at.b, 0.5), 0.0).b);
}

// In the HSL model.
vec3 withHueAndSaturation(vec3 colour) {
    float chroma = rangeOf(colour);
    float lightness = most(colour) - 0.5 * chroma;
    vec3 sixths = vec3(0.0, 2.0, 4.0) + (colour.gbr - colour.brg) / max(chroma, tiny);
    float hue = colour.r == most(colour) ? sixths.r : colour.g == most(colour) ? sixths.g : sixths.b;
    hue += 6.0 * hueSaturationLightness.x;
    chroma = min(chroma * (1.0 + hueSaturationLightness.y), 1.0 - abs(2.0 * lightness - 1.0));
    vec3 pure = clamp(abs(mod(hue + vec3(0.0, 4.0, 2.0), 6.0) - 3.0) - 1.0, 0.0, 1.0);
    float lift = hueSaturationLightness.z;
    return mix(lightness + (pure - 0.5) * chroma, vec3(step(0.0, lift)), abs(lift));
}

vec3 adjusted(vec3 colour) {
#if defined(HUE_SATURATION)
    return withHueAndSaturation(colour);
#elif defined(HIGH_PASS)
    vec4 around = textureLod(blurredBackdrop, 256.0 * placeInPage() * blurredFromTexel.x + blurredFromTexel.y, 0.0);
    return clamp(colour - (around.a > 0.0 ? around.rgb / around.a : colour) + 0.5, 0.0, 1.0);
#else
    return throughToneTable(colour);
#endif
}
