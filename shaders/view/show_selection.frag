// A dashed line around the selection, and a shade over the rest.
uniform sampler2D shares;
uniform sampler2D places; // see view/resolve_view.frag
uniform sampler2D under;
uniform float selectionInverted;

out vec4 premultiplied;

const vec4 shade = vec4(0.02, 0.03, 0.07, 0.32);
const float dashLength = 5.0;

void main() {
    // This pixel comes last, after the three to its right and below.
    vec2 corner = (gl_FragCoord.xy + 0.5) / vec2(textureSize(shares, 0));
    vec4 selected =
        abs(textureGather(shares, corner) - selectionInverted) * step(2.0, textureGather(places, corner, 3));
    float inside = dot(step(0.5, selected), vec4(1.0));
    float dash = mod(floor((gl_FragCoord.x + gl_FragCoord.y) / dashLength), 2.0);
    premultiplied = inside > 0.0 && inside < 4.0 ? vec4(vec3(dash), 1.0) : shade * (1.0 - selected.w);
#ifdef OVER_PICTURE
    premultiplied += texelFetch(under, ivec2(gl_FragCoord.xy), 0) * (1.0 - premultiplied.a);
#endif
}
