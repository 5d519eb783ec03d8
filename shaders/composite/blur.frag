// One direction of a Gaussian blur. It is not normalised, since its reader divides by alpha.
uniform sampler2D picture;
uniform ivec2 direction;
uniform float variance;

out vec4 sum;

void main() {
    sum = vec4(0.0);
    for (int i = -5; i <= 5; ++i) {
        ivec2 texel = clamp(ivec2(gl_FragCoord.xy) + i * direction, ivec2(0), textureSize(picture, 0) - 1);
        sum += texelFetch(picture, texel, 0) * exp(-0.5 * float(i * i) / variance);
    }
}
