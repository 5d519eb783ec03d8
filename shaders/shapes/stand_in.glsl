// The surface of one shape, as the march left it on a face's pixels.
#include "shapes/rays.glsl"
#include "shapes/shape_buffers.glsl"

uniform int drawnFace;
uniform float shapeId;
uniform vec3 shapeColour;

out vec4 colour;

// Returns whether the pixel shows that shape. `steps` lead along the surface to the next pixel across and down.
bool standInAt(out vec3 point, out vec3 normal, out mat2x3 steps) {
    ivec3 pixel = ivec3(gl_FragCoord.xy, drawnFace);
    vec2 depthAndId = texelFetch(shapeDepths, pixel, 0).xy;
    bool shown = depthAndId.y == shapeId;
    float depth = shown ? depthAndId.x : 1.0;
    vec3 direction = rayDirection();
    point = rayOrigin() + depth * direction;
    normal = shapeNormalAt(pixel);
    steps = rayStepsAt(depth);
    steps -= outerProduct(direction, normal * steps) / min(dot(normal, direction), -0.02);
    return shown;
}

void layOverShape(vec4 premultiplied) {
    colour = vec4(shapeColour * (1.0 - premultiplied.a) + premultiplied.rgb, 1.0);
}
