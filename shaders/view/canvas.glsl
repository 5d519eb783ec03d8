// Looks a view's pixel up in one canvas's display texture. See DisplayTextures.
uniform sampler2D places; // see resolve_view.frag
uniform sampler2D display;
uniform int textureSet;
uniform ivec2 udimSquare; // negative when UVs wrap
uniform vec2 displayFromUv;
uniform float levelOffset;

// False for a pixel that shows something else.
bool canvasColour(out vec3 colour) {
    vec4 place = texelFetch(places, ivec2(gl_FragCoord.xy), 0);
    vec2 square = floor(place.xy);
    vec2 uv = place.xy - square;
    vec4 covered = textureLod(display, vec2(uv.x, 1.0 - uv.y) * displayFromUv, place.z + levelOffset);
    colour = covered.rgb / covered.a;
    bool inTile = udimSquare.x < 0 || clamp(ivec2(square), ivec2(0), ivec2(9, 99)) == udimSquare;
    // The texel under a point of the surface weighs at least a quarter. Less would only divide rounding errors.
    return int(place.w) - 2 == textureSet && inTile && covered.a >= 0.2;
}
