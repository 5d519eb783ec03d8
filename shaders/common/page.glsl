// Pages lie at multiples of their side in any target.
ivec2 texelInPage() {
    return ivec2(gl_FragCoord.xy) & 255;
}
