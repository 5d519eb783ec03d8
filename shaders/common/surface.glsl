// Surface points and their triangles. See GpuMesh and SurfacePoint for the layouts.
uniform samplerBuffer triangleRecords;
uniform samplerBuffer cornerPositions;
uniform usamplerBuffer cornerLooks; // see CornerLooks
uniform usampler2D surfacePoints;

const int twoSidedFlag = 1;
const int hiddenFlag = 2;
const int partShift = 2; // the flags' other bits hold the part's index

struct Triangle {
    uint id;     // its index plus one
    vec4 plane;  // the unit normal of its front, and the offset
    vec3 alongU; // the step in space for a step of 1 in u
    vec3 alongV;
    int flags;
    int textureSet; // -1 without UVs
};

vec4 planeOf(uint id) {
    return texelFetch(triangleRecords, 3 * max(int(id) - 1, 0));
}

mat3 cornersOf(uint id) {
    int first = 3 * max(int(id) - 1, 0);
    return mat3(texelFetch(cornerPositions, first).xyz, texelFetch(cornerPositions, first + 1).xyz,
                texelFetch(cornerPositions, first + 2).xyz);
}

vec3 unpackNormal(uint bits) {
    return vec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u) / 511.5 - 1.0;
}

// Barycentric weights of where a line meets a triangle's plane.
vec3 weightsAlong(vec3 origin, vec3 direction, mat3 corners) {
    vec3 first = corners[1] - corners[0];
    vec3 second = corners[2] - corners[0];
    vec3 across = cross(direction, origin - corners[0]);
    vec2 far = vec2(dot(across, second), -dot(across, first)) / dot(direction, cross(first, second));
    return vec3(1.0 - far.x - far.y, far);
}

vec3 shadingNormalAt(vec3 point, Triangle triangle) {
    int first = 3 * max(int(triangle.id) - 1, 0);
    mat3 normals;
    for (int k = 0; k < 3; ++k)
        normals[k] = unpackNormal(texelFetch(cornerLooks, first + k).z);
    return normalize(normals * clamp(weightsAlong(point, triangle.plane.xyz, cornersOf(triangle.id)), 1e-6, 1.0));
}

Triangle triangleOf(uint id) {
    int first = 3 * max(int(id) - 1, 0);
    vec4 u = texelFetch(triangleRecords, first + 1);
    vec4 v = texelFetch(triangleRecords, first + 2);
    return Triangle(id, planeOf(id), u.xyz, v.xyz, int(u.w), int(v.w));
}

// Returns the triangle's id, which is 0 where there is no surface.
uint surfaceAt(ivec2 texel, out vec3 point) {
    uvec4 stored = texelFetch(surfacePoints, texel, 0);
    point = uintBitsToFloat(stored.xyz);
    return stored.w;
}
