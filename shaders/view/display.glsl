// Reads a canvas's display texture. See DisplayTextures.
// `place` is a pixel of ViewBuffers::places, and `fit` holds `displayFromUv` and `levelOffset`.
vec2 placeInDisplay(vec4 place, vec3 fit) {
    vec2 uv = fract(place.xy);
    return vec2(uv.x, 1.0 - uv.y) * fit.xy;
}

bool displayed(sampler2D shown, vec3 fit, vec4 place, out vec3 value) {
    vec4 covered = textureLod(shown, placeInDisplay(place, fit), place.z + fit.z);
    value = covered.rgb / covered.a;
    // The texel under a point of the surface weighs at least a quarter. Less would only divide rounding errors.
    return covered.a >= 0.2;
}
