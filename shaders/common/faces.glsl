// A projector sees the world through one pinhole face or, for a wide lens, through the six of a cube.
// See ProjectorFaces. "Plane" coordinates are those of a face's image plane.
#ifdef CUBE
const int faceCount = 6;
uniform mat3 faceFromWorld[6];
#else
const int faceCount = 1;
uniform mat3 faceFromWorld[1];
#endif

uniform vec3 projectorPosition;
uniform vec2 faceCorner; // plane coordinates of the first pixel's corner
uniform vec2 faceScale;  // pixels per plane unit
uniform ivec2 faceSize;
uniform float farDepth;

vec3 pointInFace(vec2 plane, float depth) {
#ifdef ORTHOGRAPHIC
    return vec3(plane, depth);
#else
    return vec3(plane, 1.0) * depth;
#endif
}

// What a unit of plane coordinates spans at a depth.
float planeUnitAt(float depth) {
    return pointInFace(vec2(1.0), depth).x;
}
