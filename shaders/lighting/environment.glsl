// The light that comes from all around, in linear units in which 1 makes a white surface white. See EnvironmentMap.
#include "common/colour.glsl"
#include "lighting/panorama.glsl"

uniform sampler2D environment;
uniform mat3 environmentFromWorld;
uniform float environmentGain;
uniform float sharpestAlpha; // each mip level doubles it
uniform mat3 irradiance0;    // each column is the colour of one term
uniform mat3 irradiance1;
uniform mat3 irradiance2;

// `alpha` is the square of the roughness.
vec3 radianceFrom(vec3 direction, float alpha) {
    vec2 place = placeInPanorama(normalize(environmentFromWorld * direction));
    return environmentGain * textureLod(environment, place, log2(max(alpha / sharpestAlpha, 1.0))).rgb;
}

// What a white, matt surface gives back.
vec3 irradianceOn(vec3 normal) {
    vec3 n = environmentFromWorld * normal;
    vec3 sum = irradiance0 * vec3(1.0, n.x, n.y) + irradiance1 * vec3(n.z, n.x * n.y, n.y * n.z) +
               irradiance2 * vec3(n.x * n.z, n.x * n.x - n.y * n.y, 3.0 * n.z * n.z - 1.0);
    return environmentGain * max(sum, 0.0);
}

// Into glass. Where an index below 1 lets nothing through, the ray is reflected.
vec3 refractedBy(vec3 normal, vec3 toEye, float index) {
    vec3 bent = refract(-toEye, normal, 1.0 / index);
    return bent == vec3(0.0) ? reflect(-toEye, normal) : bent;
}
