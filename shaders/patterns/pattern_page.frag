// A page of a fill, or of a mask's pattern.
#include "common/page.glsl"
#include "common/surface.glsl"
#include "patterns/mapping.glsl"

uniform vec2 pageCorner; // in UV
uniform vec2 texelSize;
uniform samplerBuffer cornerTangents; // MikkTSpace's, for NORMALS

out vec4 premultiplied;

mat2x3 tangentsAt(vec3 point, vec3 normal, Triangle triangle) {
    mat3 tangents;
    for (int k = 0; k < 3; ++k)
        tangents[k] = texelFetch(cornerTangents, 3 * max(int(triangle.id) - 1, 0) + k).xyz;
    vec3 weights = clamp(weightsAlong(point, triangle.plane.xyz, cornersOf(triangle.id)), 1e-6, 1.0);
    vec3 tangent = normalize(tangents * weights + 1e-9);
    float handedness = dot(cross(triangle.plane.xyz, triangle.alongU), triangle.alongV) < 0.0 ? -1.0 : 1.0;
    return mat2x3(tangent, handedness * cross(normal, tangent));
}

void main() {
    Spot spot;
#ifdef UV
    spot.steps = mat2x3(texelSize.x, 0.0, 0.0, 0.0, -texelSize.y, 0.0);
    spot.point = vec3(pageCorner, 0.0) + spot.steps * gl_FragCoord.xy;
    spot.normal = vec3(0.0, 0.0, 1.0);
    spot.tangents = mat2x3(1.0);
    premultiplied = patternAt(spot);
#else
    Triangle triangle = triangleOf(surfaceAt(texelInPage(), spot.point));
    spot.steps = mat2x3(triangle.alongU * texelSize.x, -triangle.alongV * texelSize.y);
    spot.normal = shadingNormalAt(spot.point, triangle);
    spot.tangents = tangentsAt(spot.point, spot.normal, triangle);
    premultiplied = triangle.id == 0u ? vec4(0.0) : patternAt(spot);
#endif
}
