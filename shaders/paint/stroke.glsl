// Lays the stroke in progress on the pixels from before it. See Stroke and Ink.
#include "common/colour.glsl"
#include "common/page.glsl"

uniform sampler2D strokePage; // a PageAtlas
uniform vec2 strokeCorner;    // in pages
uniform sampler2D strokeColours;
uniform vec4 strokePaint; // opaque colour, or zero to erase
uniform float strokeOpacity;
uniform float strokeReplaces;
uniform float strokeShowsByAlpha; // for an inverted mask
uniform sampler2D selectionPage;
uniform float selectionInverted;

// Red is the most that one pass left. Thin paint builds up to green, and alpha is the share of that still to come.
float strokeCoverage() {
    vec4 gathered = textureLod(strokePage, (strokeCorner + placeInPage()) / vec2(4.0, 2.0), 0.0);
    float coverage = max(gathered.r, gathered.g * (1.0 - gathered.a)) * strokeOpacity;
#ifdef SELECTION
    coverage *= abs(onPage(selectionPage).a - selectionInverted);
#endif
    return coverage;
}

vec4 withStroke(vec4 premultiplied) {
#ifdef STROKE_COLOURS
    vec4 paint = onPage(strokeColours);
#else
    vec4 paint = strokePaint;
#endif
    float coverage = strokeCoverage();
#ifdef KEEP_ALPHA
    return vec4(premultiplied.rgb * (1.0 - coverage * paint.a) + paint.rgb * coverage * premultiplied.a,
                premultiplied.a);
#else
    float taken = coverage * mix(paint.a, 1.0, strokeReplaces);
#ifdef STROKE_ON_MASK
    paint = vec4(vec3(0.0), mix(paint.a - luma(paint.rgb), luma(paint.rgb), strokeShowsByAlpha));
#endif
    return premultiplied * (1.0 - taken) + paint * coverage;
#endif
}
