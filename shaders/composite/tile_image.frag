uniform sampler2D image;
uniform ivec2 pageCorner;
uniform vec2 repeatsPerTexel;

out vec4 premultiplied;

void main() {
    vec4 straight = textureLod(image, fract((vec2(pageCorner) + gl_FragCoord.xy) * repeatsPerTexel), 0.0);
    premultiplied = vec4(straight.rgb, 1.0) * straight.a;
}
