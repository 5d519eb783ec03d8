ivec2 texelInPage() {
    return ivec2(gl_FragCoord.xy);
}
