// Lays the stroke in progress on the pixels from before it.
#include "common/page.glsl"

uniform sampler2D strokePage;
uniform vec4 strokePaint; // opaque colour, or zero to erase
uniform float strokeOpacity;

// Red is the brush's strongest shape, green the most that one pass left, and alpha what passes built up.
float strokeCoverage() {
    vec4 gathered = texelFetch(strokePage, texelInPage(), 0);
    return max(gathered.g, gathered.r * gathered.a) * strokeOpacity;
}

vec4 withStroke(vec4 premultiplied) {
    return mix(premultiplied, strokePaint, strokeCoverage());
}
