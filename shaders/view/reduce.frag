// Shrinks a display texture, averaging only texels that have surface. Alpha says whether there were any.
uniform sampler2D finer;
uniform int factor;
uniform ivec2 offset; // of the finer texture's corner, in the coarser one

out vec4 coarser;

void main() {
    vec2 first = vec2((ivec2(gl_FragCoord.xy) - offset) * factor) + 1.0;
    vec2 texel = 1.0 / vec2(textureSize(finer, 0));
    vec4 sum = vec4(0.0);
#ifdef HALVE
    sum = textureLod(finer, first * texel, 0.0);
#else
    for (int y = 0; y < factor; y += 2) {
        for (int x = 0; x < factor; x += 2)
            sum += textureLod(finer, (first + vec2(x, y)) * texel, 0.0);
    }
#endif
    coarser = sum.a > 0.0 ? sum / sum.a : vec4(0.0);
}
