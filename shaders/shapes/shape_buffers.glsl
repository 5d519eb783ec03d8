// What a ShapePass drew. `pixel` is a pixel of the projector's face, and the face: ivec3(sight.facePixel, sight.face).
uniform sampler2DArray shapeDepths;  // depth in mesh units along the face's axis, and the shape's id
uniform sampler2DArray shapeNormals; // only after `drawLooks`, as are the colours
uniform sampler2DArray shapeColours;

// Where no shape shows, the depth is greater than this.
const float noShapeDepth = 1e29;

// In mesh space, on the side that the projector sees.
vec3 shapeNormalAt(ivec3 pixel) {
    return normalize(2.0 * texelFetch(shapeNormals, pixel, 0).xyz - 1.0);
}

// sRGB-encoded.
vec3 shapeColourAt(ivec3 pixel) {
    return texelFetch(shapeColours, pixel, 0).rgb;
}
