// Khronos PBR Neutral, in its two steps. Between them they leave a matt colour under even white light as it is.
uniform float exposure; // a factor

// Takes off the 4% that a dielectric reflects whatever its colour.
vec3 withoutSheen(vec3 light) {
    float least = min(light.r, min(light.g, light.b));
    return light - (least < 0.08 ? least - 6.25 * least * least : 0.04);
}

vec3 withHighlightsCompressed(vec3 light) {
    const float start = 0.76;
    float peak = max(max(light.r, light.g), max(light.b, start));
    float newPeak = 1.0 - (1.0 - start) * (1.0 - start) / (peak + 1.0 - 2.0 * start);
    return mix(vec3(newPeak), light * (newPeak / peak), 1.0 / (0.15 * (peak - newPeak) + 1.0));
}
