// Where the texel being drawn lies in the view. See paint/locate_in_view.frag.
#include "common/page.glsl"
#include "paint/view_place.glsl"

uniform sampler2D viewPlaces;
uniform vec2 viewSize;

struct InView {
    vec2 pixel;
    float strength; // 0 where the texel is out of reach
    float size;     // in pixels
};

InView texelInView() {
    vec4 place = texelFetch(viewPlaces, texelInPage(), 0);
    return InView(place.xy * viewSize, place.z, max(place.w * largestTexelInView, 0.01));
}
