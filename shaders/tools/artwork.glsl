// Artwork that lies over the view.
#include "tools/in_view.glsl"

uniform sampler2D artwork; // premultiplied
uniform mat3 shareFromView;
uniform vec2 artworkSides;    // in view pixels
uniform float artworkDensity; // its pixels per view pixel

// In mip levels. A texel's size is that of its longer side, and box-filtered levels blur more than they need.
const float sharpening = 0.5;

vec4 artworkAt(InView texel) {
    vec2 share = (shareFromView * vec3(texel.pixel, 1.0)).xy;
    vec2 inside = clamp(min(share, 1.0 - share) * artworkSides / texel.size + 0.5, 0.0, 1.0);
    return textureLod(artwork, share, log2(texel.size * artworkDensity) - sharpening) * inside.x * inside.y;
}
