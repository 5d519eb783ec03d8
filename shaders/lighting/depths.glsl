// How far a projector sees, to the mesh or to a shape.
#include "common/visibility.glsl"
#include "shapes/shape_buffers.glsl"

// Of the four pixels around a corner in a face, in the order of textureGather, in mesh units.
vec4 depthsAround(vec2 corner, int face) {
    vec3 at = vec3(corner / vec2(faceSize), face);
    vec4 depths = textureGather(faceDepths, at);
    depths = mix(depths * farDepth, vec4(1e20), greaterThanEqual(depths, vec4(1.0)));
#ifdef SHAPES
    depths = min(depths, textureGather(shapeDepths, at));
#endif
    return depths;
}
