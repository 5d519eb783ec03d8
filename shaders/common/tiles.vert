// Covers the viewport, or those of its 4 x 4 tiles whose bit is set.
uniform int tileMask;

void main() {
    int corner = gl_VertexID % 6;
    vec2 at = vec2((0x32 >> corner) & 1, (0x2C >> corner) & 1);
    if (tileMask != 0xFFFF) {
        int remaining = tileMask;
        for (int skipped = 0; skipped < gl_VertexID / 6; ++skipped)
            remaining &= remaining - 1;
        int slot = findLSB(remaining);
        at = (at + vec2(slot % 4, slot / 4)) / 4.0;
    }
    gl_Position = vec4(2.0 * at - 1.0, 0.0, 1.0);
}
