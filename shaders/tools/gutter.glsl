// A premultiplied colour is never brighter than its alpha, so this can stand for a texel without surface.
const vec4 gutterMark = vec4(1.0, 0.0, 0.0, 0.0);

bool isGutter(vec4 premultiplied) {
    return premultiplied.r - premultiplied.a == 1.0;
}
