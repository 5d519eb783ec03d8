// A page may be drawn within an atlas.
vec2 placeInPage() {
    return fract(gl_FragCoord.xy / 256.0);
}

ivec2 texelInPage() {
    return ivec2(gl_FragCoord.xy) & 255;
}

// This texel of an unfiltered page of full size. On llvmpipe it costs less than texelFetch does.
vec4 onPage(sampler2D page) {
    return textureLod(page, placeInPage(), 0.0);
}
