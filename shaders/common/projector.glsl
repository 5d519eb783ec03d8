// Where a point falls in a projector's picture, and whether that answer is valid.
#include "common/faces.glsl"

// Nodes of the lens over each face: the pixel, and its change with the plane coordinates. See LensTable.
uniform sampler2DArray lensPixels;
uniform sampler2DArray lensSlopes;
uniform vec2 lensNodeStep;
uniform vec2 frameSize;
uniform int frameWraps;
#ifdef WHOLE_FRAME // the limit is far outside it, and nothing is feathered
const float thetaLimit = 4.0;
#else
uniform float thetaLimit;
#endif

struct Sight {
    vec3 point;
    int face;
    mat3 faceFromWorld;
    vec3 inFace;
    vec2 plane;
    vec2 facePixel;
    float pixelWidth; // of a face pixel, at the point
    vec3 toProjector; // unit length
    float theta;
};

vec3 projectorAxis() {
    return vec3(0.0, 0.0, 1.0) * faceFromWorld[0];
}

Sight sightOf(vec3 point) {
    Sight sight;
    sight.point = point;
    vec3 offset = point - projectorPosition;
    sight.face = 0;
    sight.faceFromWorld = faceFromWorld[0];
    sight.inFace = faceFromWorld[0] * offset;
#ifdef ORTHOGRAPHIC
    sight.theta = sight.inFace.z > 0.0 ? 0.0 : 4.0;
    sight.toProjector = -projectorAxis();
#else
    sight.theta = atan(length(sight.inFace.xy), sight.inFace.z);
    sight.toProjector = -normalize(offset);
#endif
#ifdef WHOLE_FRAME
    sight.theta = 0.0;
#endif
    for (int face = 1; face < faceCount; ++face) {
        vec3 inFace = faceFromWorld[face] * offset;
        if (inFace.z > sight.inFace.z) {
            sight.face = face;
            sight.faceFromWorld = faceFromWorld[face];
            sight.inFace = inFace;
        }
    }
    float unit = planeUnitAt(sight.inFace.z);
    sight.plane = sight.inFace.xy / unit;
    sight.facePixel = (sight.plane - faceCorner) * faceScale;
    sight.pixelWidth = unit / min(faceScale.x, faceScale.y);
    return sight;
}

bool liesWithin(vec2 at, vec2 size) {
    return all(greaterThanEqual(at, vec2(0.0))) && all(lessThanEqual(at, size));
}

struct Landing {
    vec2 pixel;
    mat2 pixelFromPlane;
    float toFrameEdge; // pixels
    bool valid;        // inside both the frame and the theta limit
};

// From the nearest node alone, so that a jump in the lens's values is never interpolated across.
Landing landingOf(Sight sight) {
    vec2 fromCorner = sight.plane - faceCorner;
    ivec2 node = clamp(ivec2(fromCorner / lensNodeStep + 0.5), ivec2(0), textureSize(lensPixels, 0).xy - 1);
    Landing landing;
    landing.pixelFromPlane = mat2(texelFetch(lensSlopes, ivec3(node, sight.face), 0));
    landing.pixel = texelFetch(lensPixels, ivec3(node, sight.face), 0).xy +
                    landing.pixelFromPlane * (fromCorner - vec2(node) * lensNodeStep);
    vec2 toEdges = min(landing.pixel, frameSize - landing.pixel);
    landing.toFrameEdge = min(toEdges.x, toEdges.y);
    if (frameWraps != 0) {
        landing.pixel.x = mod(landing.pixel.x, frameSize.x);
        // The top and bottom of a whole panorama are its poles, where the table may overshoot a little.
        landing.toFrameEdge = 1.98 * frameSize.y >= 0.98 * frameSize.x ? frameSize.y : toEdges.y;
    }
    landing.valid = sight.inFace.z > 0.0 && sight.theta <= thetaLimit && landing.toFrameEdge >= 0.0 &&
                    liesWithin(sight.facePixel, vec2(faceSize));
    return landing;
}

// How far the pixel moves when the point moves a little.
vec2 pixelStep(Sight sight, Landing landing, vec3 worldStep) {
    vec3 inFace = sight.faceFromWorld * worldStep;
#ifdef ORTHOGRAPHIC
    return landing.pixelFromPlane * inFace.xy;
#else
    return landing.pixelFromPlane * ((inFace.xy - sight.plane * inFace.z) / sight.inFace.z);
#endif
}
