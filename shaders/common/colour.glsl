vec3 linearFromSrgb(vec3 colour) {
    return mix(pow((colour + 0.055) / 1.055, vec3(2.4)), colour / 12.92, lessThanEqual(colour, vec3(0.04045)));
}

vec3 srgbFromLinear(vec3 colour) {
    return mix(1.055 * pow(colour, vec3(1.0 / 2.4)) - 0.055, colour * 12.92, lessThanEqual(colour, vec3(0.0031308)));
}

float luma(vec3 colour) {
    return dot(colour, vec3(0.299, 0.587, 0.114));
}
