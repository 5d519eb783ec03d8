uniform vec4 eye; // its position and 1 or, for an orthographic view, the direction to it and 0

vec3 toEyeFrom(vec3 point) {
    return normalize(eye.xyz - point * eye.w);
}
