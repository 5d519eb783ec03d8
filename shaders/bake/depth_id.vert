#include "common/faces.glsl"

layout(location = 0) in vec3 position;

uniform mat3 drawnFaceFromWorld;
uniform vec4 sectionPlane;

// From the vertex, because some drivers get gl_PrimitiveID wrong.
flat out uint triangleId;
out float depth;

void main() {
    vec3 inFace = drawnFaceFromWorld * (position - projectorPosition);
    float w = planeUnitAt(inFace.z);
    triangleId = uint(gl_VertexID / 3 + 1);
    depth = inFace.z / farDepth;
#ifdef ORTHOGRAPHIC
    float z = 2.0 * depth - 1.0;
#else
    float z = 0.5 * inFace.z - 3e-6 * farDepth; // clips just in front of the projector, and never far away
#endif
    gl_Position = vec4((inFace.xy - faceCorner * w) * faceScale / vec2(faceSize) * 2.0 - w, z, w);
#ifdef SECTION
    gl_ClipDistance[0] = dot(sectionPlane, vec4(position, 1.0));
#endif
}
