#include "tools/sampling.glsl"

out vec4 premultiplied;

#ifdef FOUR_SAMPLES
const int count = 4;
const vec2 offsets[count] = vec2[](vec2(-0.125, -0.375), vec2(0.375, -0.125), vec2(0.125, 0.375), vec2(-0.375, 0.125));
#else
const int count = 1;
const vec2 offsets[count] = vec2[](vec2(0.0));
#endif

void main() {
    vec4 sum = vec4(0.0);
    float found = 0.0;
    for (int i = 0; i < count; ++i) {
        vec4 colour;
        float weight = float(texelsAt(patchCorner + gl_FragCoord.xy + offsets[i], colour));
        sum += colour * weight;
        found += weight;
    }
    premultiplied = sum / max(found, 1.0);
}
