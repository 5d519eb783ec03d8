// Marches a ray through one shape, in its object space, from where it enters the bound to where it leaves.
#include "shapes/field.glsl"
#include "shapes/rays.glsl"

uniform vec4 sectionPlane;   // (0, 0, 0, 1) cuts nothing
uniform float objectPerMesh; // the least, over all directions
uniform float typicalDepth;
uniform float shapeId;
uniform vec3 shapeColour;

layout(location = 0) out vec2 depthAndId;
layout(location = 1) out vec4 storedNormal;
layout(location = 2) out vec4 colour;

const int mostSteps = 160;

// Where a ray is inside the bound, and the normals there, of any length and sign, in mesh space.
struct Span {
    float enter;
    float leave;
    vec3 enterNormal;
    vec3 leaveNormal;
};

Span spanInBound(vec3 origin, vec3 direction) {
    origin /= boundSize;
    direction /= boundSize;
    Span span;
    if (boundIsSphere != 0) {
        float nearest = -dot(origin, direction) / dot(direction, direction);
        vec3 closest = origin + nearest * direction;
        float square = (1.0 - dot(closest, closest)) / dot(direction, direction);
        float reach = square > 0.0 ? sqrt(square) : -1.0;
        span = Span(nearest - reach, nearest + reach, closest - reach * direction, closest + reach * direction);
    } else {
        vec3 slowness = 1.0 / mix(direction, vec3(1e-20), lessThan(abs(direction), vec3(1e-20)));
        vec3 enters = -origin * slowness - abs(slowness);
        vec3 leaves = -origin * slowness + abs(slowness);
        span.enter = -leastOf(-enters);
        span.leave = leastOf(leaves);
        span.enterNormal = step(span.enter, enters);
        span.leaveNormal = step(leaves, vec3(span.leave));
    }
    span.enterNormal = span.enterNormal / boundSize * objectFromMesh;
    span.leaveNormal = span.leaveNormal / boundSize * objectFromMesh;
    return span;
}

Span cutBySection(Span span) {
    float height = dot(sectionPlane, vec4(rayOrigin(), 1.0));
    float climb = dot(sectionPlane.xyz, rayDirection());
    float crossing = -height / (abs(climb) < 1e-20 ? 1e-20 : climb);
    if (climb > -1e-20 && crossing > span.enter)
        return Span(crossing, span.leave, sectionPlane.xyz, span.leaveNormal);
    if (climb <= -1e-20 && crossing < span.leave)
        return Span(span.enter, crossing, span.enterNormal, sectionPlane.xyz);
    return span;
}

// A tenth of a pixel, in object space.
float toleranceAt(float depth) {
    return clamp(0.1 * length(rayStepsAt(depth)[0]) * objectPerMesh, 2e-5, 0.005);
}

// From the corners of a tetrahedron. With no corners it costs one, which is what a pixel that misses should pay.
vec3 gradientAt(vec3 p, float reach, int corners) {
    vec3 gradient = vec3(0.0);
    for (int corner = 0; corner < corners; ++corner) {
        vec3 way = 2.0 * vec3(corner & 1, corner >> 1, (corner ^ (corner >> 1)) & 1) - 1.0;
        gradient += way * fieldAt(p + way * reach);
    }
    return gradient;
}

void main() {
    vec3 origin = objectFromMesh * (rayOrigin() - shapePosition);
    vec3 direction = objectFromMesh * rayDirection();
    float slowness = 1.0 / length(direction);
    Span span = cutBySection(spanInBound(origin, direction));

    float depth = max(span.enter, 0.0);
    float gap = fieldAt(origin + depth * direction);
    float tolerance = toleranceAt(depth);
    float growth = (toleranceAt(span.leave) - tolerance) / max(span.leave - depth, 1e-20);
    bool startsInSolid = gap < -tolerance;
    bool isCutOpen = startsInSolid && span.enter > 0.0;
    // A camera in the solid sees its surface from within.
    float side = startsInSolid && !isCutOpen ? -1.0 : 1.0;
    gap *= side;
    for (int steps = 0; steps < mostSteps && gap > tolerance && depth <= span.leave; ++steps) {
        depth += gap * slowness;
        tolerance += growth * gap * slowness;
        gap = side * fieldAt(origin + depth * direction);
    }
    bool hasLeft = depth > span.leave;
    // A ray that is out of steps is grazing the surface, unless it is still far from it.
    bool hits = span.leave > max(span.enter, 0.0) && (hasLeft ? side < 0.0 : gap < 30.0 * tolerance);
    depth = hasLeft ? span.leave : isCutOpen ? depth : max(depth + gap * slowness, 0.0);

#ifdef LOOKS
    bool onBound = isCutOpen || hasLeft;
    vec3 gradient = gradientAt(origin + depth * direction, max(tolerance, 3e-4), hits && !onBound ? 4 : 0);
    vec3 normal = onBound ? (hasLeft ? span.leaveNormal : span.enterNormal) : side * gradient * objectFromMesh;
    if (onBound && dot(normal, rayDirection()) > 0.0)
        normal = -normal;
    vec3 toEye = -normalize(rayDirection());
    normal = dot(normal, normal) > 0.0 ? normalize(normal) : toEye;
    // A ray that only grazes an outline may stop just behind it.
    normal += toEye * max(0.02 - dot(normal, toEye), 0.0);
    storedNormal = vec4(0.5 * normalize(normal) + 0.5, 1.0);
    colour = vec4(shapeColour, 1.0);
#endif
    if (!hits)
        discard;
    depthAndId = vec2(depth, shapeId);
    gl_FragDepth = depth / (depth + typicalDepth);
}
