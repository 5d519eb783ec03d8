// Lays one layer over a backdrop. The backdrop and the result have straight alpha.
#include "bake/stroke.glsl"

uniform sampler2D backdropPage;
uniform vec4 plainBackdrop;
uniform sampler2D layerPage;
uniform sampler2D maskPage;
uniform float layerOpacity;
uniform sampler2D surfaceCoverage;

out vec4 result;

void main() {
#ifdef PLAIN_BACKDROP
    vec4 backdrop = plainBackdrop;
#else
    vec4 backdrop = texelFetch(backdropPage, min(texelInPage(), textureSize(backdropPage, 0) - 1), 0);
#endif
#ifdef PIXELS
    vec4 layer = texelFetch(layerPage, texelInPage(), 0);
#else
    vec4 layer = vec4(0.0);
#endif
#ifdef STROKE_ON_PIXELS
    layer = withStroke(layer);
#endif
#if defined(STROKE_ON_MASK)
    layer *= 1.0 - withStroke(texelFetch(maskPage, texelInPage(), 0)).a;
#elif defined(MASK)
    layer *= 1.0 - texelFetch(maskPage, texelInPage(), 0).a;
#endif
    layer *= layerOpacity;

    float showsThrough = backdrop.a * (1.0 - layer.a);
    float alpha = layer.a + showsThrough;
    // Unpainted texels stay exactly as they came, colour under zero alpha included.
    result = layer.a > 0.0 ? vec4((layer.rgb + backdrop.rgb * showsThrough) / alpha, alpha) : backdrop;
#ifdef ALPHA_AS_GREY
    result.rgb = vec3(result.a);
#endif
#ifdef FOR_DISPLAY
    result = vec4(result.rgb, 1.0) * texelFetch(surfaceCoverage, texelInPage(), 0).x;
#endif
}
