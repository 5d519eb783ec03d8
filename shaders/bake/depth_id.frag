flat in uint triangleId;
in float depth;

out uint id;

void main() {
    id = triangleId;
    // Linear in a float buffer: as exact as the positions at any distance, with no near plane to tune.
    gl_FragDepth = depth;
}
