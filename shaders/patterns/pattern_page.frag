// A page of a fill, or of a mask's pattern.
#include "common/page.glsl"
#include "common/surface.glsl"
#include "patterns/mapping.glsl"

uniform vec2 pageCorner; // in UV
uniform vec2 texelSize;

out vec4 premultiplied;

mat2x3 tangentsAt(vec3 normal, Triangle triangle) {
    vec3 tangent = triangle.alongU - normal * dot(normal, triangle.alongU);
    tangent /= max(length(tangent), 1e-20);
    vec3 bitangent = cross(normal, tangent);
    return mat2x3(tangent, dot(bitangent, triangle.alongV) < 0.0 ? -bitangent : bitangent);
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
    spot.tangents = tangentsAt(spot.normal, triangle);
    premultiplied = triangle.id == 0u ? vec4(0.0) : patternAt(spot);
#endif
}
