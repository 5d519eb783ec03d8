// Materials that only the view shows. See PreviewMaterial.
#include "lighting/brdf.glsl"

uniform float reflectedShare;
uniform float refractiveIndex;

// Blurred by as much as a pixel spans, or a small ball would sparkle.
vec3 seenAlong(vec3 direction) {
    return radianceFrom(direction, 0.5 * min(length(dFdx(direction)), length(dFdy(direction))));
}

vec3 reflectionIn(Spot spot) {
    return seenAlong(reflect(-spot.toEye, spot.normal));
}

float grazingOf(Spot spot, float power) {
    return pow(clamp(1.0 - dot(spot.normal, spot.toEye), 1e-6, 1.0), power);
}

vec3 throughGlass(Spot spot) {
    float headOn = (refractiveIndex - 1.0) / (refractiveIndex + 1.0);
    return mix(seenAlong(refractedBy(spot.normal, spot.toEye, refractiveIndex)), reflectionIn(spot),
               mix(headOn * headOn, 1.0, grazingOf(spot, 5.0)));
}

// The reflections from the two sides of a film of water interfere. The film drains downwards, and swirls.
vec4 soapFilm(Spot spot) {
    const vec3 wavelengths = vec3(630.0, 540.0, 460.0);
    const float water = 1.33;
    vec3 n = environmentFromWorld * spot.normal;
    float thickness = 430.0 + 170.0 * n.y + 45.0 * sin(5.0 * n.x + 2.0 * sin(4.0 * n.z + 3.0 * n.y));
    float inside = -dot(refractedBy(spot.normal, spot.toEye, water), spot.normal);
    vec3 wave = sin(2.0 * pi * water * thickness * inside / wavelengths);
    return vec4(reflectionIn(spot) * (0.2 + 1.6 * wave * wave), mix(0.2, 0.9, grazingOf(spot, 2.0)));
}
