// Lays one layer over a backdrop. The backdrop and the result have straight alpha.
#include "composite/adjustments.glsl"
#include "composite/backdrop.glsl"
#include "paint/stroke.glsl"

uniform sampler2D layerPage;
uniform vec4 plainLayer;
uniform sampler2D maskPage;
uniform sampler2D generatedMask;
uniform float maskInverted;
uniform float layerOpacity;
uniform sampler2D surfaceCoverage;

out vec4 result;

vec4 premultiplied(vec4 straight) {
    return vec4(straight.rgb * straight.a, straight.a);
}

float strengthOfLayer() {
    vec4 mask = vec4(0.0);
#ifdef MASK
    mask = onPage(maskPage);
#endif
#ifdef STROKE_ON_MASK
    mask = withStroke(mask);
#endif
    float strength = layerOpacity * mix(1.0 - mask.a, mask.a, maskInverted);
#ifdef GENERATED_MASK
    strength *= texelFetch(generatedMask, texelInPage(), 0).r;
#endif
    return strength;
}

vec4 contentOfLayer() {
#if defined(PIXELS)
    vec4 layer = onPage(layerPage);
#elif defined(PICTURE)
    vec4 layer = premultiplied(texelFetch(layerPage, texelInPage(), 0));
#else
    vec4 layer = plainLayer;
#endif
#ifdef STROKE_ON_PIXELS
    layer = withStroke(layer);
#endif
    return layer;
}

void main() {
    vec4 backdrop = backdropAt(texelInPage());
    float strength = strengthOfLayer();
#if defined(TONES) || defined(HUE_SATURATION) || defined(HIGH_PASS)
    result = vec4(mix(backdrop.rgb, blended(backdrop.rgb, adjusted(backdrop.rgb)), strength), backdrop.a);
#else
    vec4 layer = contentOfLayer() * strength;
#ifdef BLENDS
    layer.rgb = mix(layer.rgb, blended(backdrop.rgb, layer.rgb / max(layer.a, tiny)) * layer.a, backdrop.a);
#endif
#ifdef PASS_THROUGH
    vec4 sum = layer + premultiplied(backdrop) * (1.0 - strength);
#else
    vec4 sum = layer + premultiplied(backdrop) * (1.0 - layer.a);
#endif
    // Unpainted texels stay exactly as they came, colour under zero alpha included.
    result = layer.a > 0.0 ? vec4(sum.rgb / sum.a, sum.a) : backdrop;
#endif
#if defined(ALPHA_FOR_DISPLAY)
    result = vec4(vec3(result.a), 1.0) * onPage(surfaceCoverage).x;
#elif defined(FOR_DISPLAY)
    result = vec4(result.rgb, 1.0) * onPage(surfaceCoverage).x;
#elif defined(FOR_LAYER)
    result = premultiplied(result);
#endif
}
