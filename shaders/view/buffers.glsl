// See ViewBuffers.
uniform sampler2D normals;

struct Facing {
    vec3 normal;    // in mesh space, on the side that shows
    float wire;     // how much of the pixel an edge covers
    bool takesNone; // it is the back of a one-sided face
};

vec4 packFacing(Facing facing) {
    return vec4(0.5 * facing.normal + 0.5, 0.25 * facing.wire + (facing.takesNone ? 0.5 : 0.0));
}

Facing facingAt(ivec2 pixel) {
    vec4 stored = texelFetch(normals, pixel, 0);
    bool takesNone = stored.w > 0.4;
    return Facing(normalize(2.0 * stored.xyz - 1.0), 4.0 * stored.w - (takesNone ? 2.0 : 0.0), takesNone);
}
