// Looks a view's pixel up in one canvas. See DisplayTextures::drawEach.
#include "view/display.glsl"

uniform sampler2D places; // see resolve_view.frag
uniform sampler2D display;
uniform int textureSet;
uniform ivec2 udimSquare; // negative when UVs wrap
uniform vec2 displayFromUv;
uniform float levelOffset;

// False for a pixel that shows something else.
bool canvasColour(out vec3 colour) {
    vec4 place = texelFetch(places, ivec2(gl_FragCoord.xy), 0);
    bool covered = displayed(display, vec3(displayFromUv, levelOffset), place, colour);
    bool inTile = udimSquare.x < 0 || clamp(ivec2(floor(place.xy)), ivec2(0), ivec2(9, 99)) == udimSquare;
    return int(place.w) - 2 == textureSet && inTile && covered;
}
