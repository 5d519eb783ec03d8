// The rays of one face of a projector, in mesh space. A step of 1 along a direction is 1 deeper along the face's axis.
uniform mat3 originFromPixel;
uniform mat3 directionFromPixel;

vec3 rayOrigin() {
    return originFromPixel * vec3(gl_FragCoord.xy, 1.0);
}

vec3 rayDirection() {
    return directionFromPixel * vec3(gl_FragCoord.xy, 1.0);
}

// To the next pixel's ray across and down.
mat2x3 rayStepsAt(float depth) {
    return mat2x3(originFromPixel + directionFromPixel * depth);
}
