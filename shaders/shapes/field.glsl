// A shape's distance function in its object space: negative inside. See useField.
#include "common/user_code.glsl"

const int mostElements = 16;

uniform mat3 objectFromMesh;
uniform vec3 shapePosition;
uniform vec3 boundSize; // half of each side
uniform int boundIsSphere;
uniform vec3 copySpacing;
uniform mat3 elementFromObject[mostElements];
uniform mat3 elementValues[mostElements]; // position; size; rounding, blend and morph

struct Element {
    vec3 p; // in its own axes
    vec3 size;
    float rounding;
    float blend;
    float morph;
};

float leastOf(vec3 values) {
    return min(values.x, min(values.y, values.z));
}

float toSphere(vec3 p, vec3 size, float rounding) {
    return (length(p / size) - 1.0) * leastOf(size);
}

float toBox(vec3 p, vec3 size, float rounding) {
    vec3 beyond = abs(p) - size;
    return length(max(beyond, 0.0)) - max(leastOf(-beyond), 0.0);
}

float toRoundedBox(vec3 p, vec3 size, float rounding) {
    float radius = rounding * leastOf(size);
    return toBox(p, size - radius, 0.0) - radius;
}

float toTorus(vec3 p, vec3 size, float rounding) {
    p /= size;
    return (length(vec2(length(p.xz) - 1.0 + rounding, p.y)) - rounding) * leastOf(size);
}

float toCylinder(vec3 p, vec3 size, float rounding) {
    vec2 beyond = vec2((length(p.xz / size.xz) - 1.0) * min(size.x, size.z), abs(p.y) - size.y);
    return length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0);
}

float toPlane(vec3 p, vec3 size, float rounding) {
    return p.y;
}

#ifdef FUNCTION
float shape(vec3 p);

float toFunction(vec3 p, vec3 size, float rounding) {
    loopTurns = 0;
    return shape(p / size) * leastOf(size);
}
#endif

float joinFirst(float before, float own, Element element) {
    return own;
}

float joinByUnion(float before, float own, Element element) {
    float overlap = max(element.blend - abs(before - own), 0.0);
    return min(before, own) - 0.25 * overlap * overlap / max(element.blend, 1e-9);
}

float joinBySubtraction(float before, float own, Element element) {
    return -joinByUnion(-before, own, element);
}

float joinByIntersection(float before, float own, Element element) {
    return -joinByUnion(-before, -own, element);
}

float joinByMorph(float before, float own, Element element) {
    return mix(before, own, element.morph);
}

Element elementAt(int index, vec3 p) {
    mat3 values = elementValues[index];
    return Element(elementFromObject[index] * (p - values[0]), values[1], values[2].x, values[2].y, values[2].z);
}

// ELEMENTS is a row of these, so that a program holds only the work that its shape needs.
#define ELEMENT(index, to, join) e = elementAt(index, p), d = join(d, to(e.p, e.size, e.rounding), e);

float fieldAt(vec3 p) {
#ifdef COPIES
    p -= copySpacing * round(p / max(copySpacing, 1e-6));
#endif
    float d = 1e6;
    Element e;
#ifdef ELEMENTS
    ELEMENTS
#endif
    return d;
}

float toBound(vec3 p) {
    return boundIsSphere != 0 ? toSphere(p, boundSize, 0.0) : toBox(p, boundSize, 0.0);
}
