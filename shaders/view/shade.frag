// Colours the view's pixels: those of one canvas with TEXTURED, and otherwise all, with their plain colour.
#include "view/canvas.glsl"

uniform sampler2D lights;
uniform sampler2D colours;
uniform sampler2D overlay; // premultiplied
uniform int lit;
uniform float wireStrength;

out vec4 shaded;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
#ifdef TEXTURED
    vec3 colour;
    if (!canvasColour(colour))
        discard;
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
    if (texelFetch(places, pixel, 0).w == 0.0)
        colour = mix(vec3(0.235, 0.245, 0.27), vec3(0.125, 0.13, 0.145), height);
#endif
    shaded = vec4(colour, light.a);
}
