// Colours the view's pixels: those of one canvas with TEXTURED, and otherwise all, with their plain colour.
uniform sampler2D places; // see resolve_view.frag
uniform sampler2D lights;
uniform sampler2D colours;
uniform sampler2D overlay; // premultiplied
uniform int lit;
uniform float wireStrength;

uniform sampler2D display; // see DisplayTextures
uniform int textureSet;
uniform ivec2 udimSquare; // negative when UVs wrap
uniform vec2 displayFromUv;
uniform float levelOffset;

out vec4 shaded;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 place = texelFetch(places, pixel, 0);
#ifdef TEXTURED
    vec2 square = floor(place.xy);
    if (int(place.w) - 2 != textureSet ||
        (udimSquare.x >= 0 && clamp(ivec2(square), ivec2(0), ivec2(9, 99)) != udimSquare))
        discard;
    vec2 uv = place.xy - square;
    vec4 covered = textureLod(display, vec2(uv.x, 1.0 - uv.y) * displayFromUv, place.z + levelOffset);
    // The texel under a point of the surface weighs at least a quarter. Less would only divide rounding errors.
    if (covered.a < 0.2)
        discard;
    vec3 colour = covered.rgb / covered.a;
#else
    vec3 colour = texelFetch(colours, pixel, 0).rgb;
#endif
#ifdef OVERLAY
    vec4 over = texelFetch(overlay, pixel, 0);
    colour = colour * (1.0 - over.a) + over.rgb;
#endif
    vec4 light = texelFetch(lights, pixel, 0);
    if (lit != 0)
        colour = colour * light.x + light.y;
    colour = mix(colour, vec3(colour.r + colour.g + colour.b < 0.6 ? 0.6 : 0.05), light.z * wireStrength);
#ifndef TEXTURED
    float height = gl_FragCoord.y / float(textureSize(places, 0).y);
    if (place.w == 0.0)
        colour = mix(vec3(0.235, 0.245, 0.27), vec3(0.125, 0.13, 0.145), height);
#endif
    shaded = vec4(colour, light.a);
}
