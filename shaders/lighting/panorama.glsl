// Directions in an equirectangular picture. See lighting/panorama.h.
const float pi = 3.14159265;

vec2 placeInPanorama(vec3 direction) {
    return vec2(atan(direction.x, direction.z + 1e-12), asin(clamp(direction.y, -1.0, 1.0))) / vec2(2.0 * pi, pi) + 0.5;
}

vec3 directionInPanorama(vec2 place) {
    vec2 angles = (place - 0.5) * vec2(2.0 * pi, pi);
    return vec3(sin(angles.x) * cos(angles.y), sin(angles.y), cos(angles.x) * cos(angles.y));
}
