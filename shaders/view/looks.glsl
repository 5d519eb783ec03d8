// See Looks.
#include "common/surface.glsl"

uniform usamplerBuffer partLooks; // the number of its first look; 1 when it has one per UDIM tile; 1 when see-through

uvec4 looksOf(Triangle triangle) {
    return texelFetch(partLooks, triangle.flags >> partShift);
}

float depthOfLook(uint number) {
    return float(number) / 16777216.0;
}
