// How much of a layer a shape hides on a page, as alpha.
#include "common/page.glsl"
#include "common/surface.glsl"
#include "shapes/field.glsl"

uniform vec2 texelSize; // in UV
uniform float softness;
uniform float outside;

out vec4 hidden;

float toSolid(vec3 point) {
    vec3 p = objectFromMesh * (point - shapePosition);
    return max(fieldAt(p), toBound(p));
}

void main() {
    vec3 point;
    Triangle triangle = triangleOf(surfaceAt(texelInPage(), point));
    float here = toSolid(point);
    vec2 change = vec2(toSolid(point + triangle.alongU * texelSize.x), toSolid(point + triangle.alongV * texelSize.y));
    float fade = max(max(softness, 0.75 * length(change - here)), 1e-6);
    float away = smoothstep(-fade, fade, here);
    hidden = vec4(mix(away, 1.0 - away, outside));
}
