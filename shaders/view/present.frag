// Stretches the picture over a window's framebuffer, whose first row is its bottom one.
uniform sampler2D picture;
uniform vec2 windowSize;

out vec4 colour;

void main() {
    vec2 at = gl_FragCoord.xy / windowSize;
    colour = vec4(textureLod(picture, vec2(at.x, 1.0 - at.y), 0.0).rgb, 1.0);
}
