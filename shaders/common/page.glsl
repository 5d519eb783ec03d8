ivec2 texelInPage() {
    return ivec2(gl_FragCoord.xy);
}

// This texel of an unfiltered page of full size. On llvmpipe it costs half of what texelFetch does.
vec4 onPage(sampler2D page) {
    return textureLod(page, gl_FragCoord.xy / 256.0, 0.0);
}
