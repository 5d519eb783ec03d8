// From a view's pixels to its projector's. See ViewRays.
#include "common/projector.glsl"

uniform sampler2D viewRays; // for a lens that bends lines: directions on a grid over the view
uniform vec4 rayGridFromPixel;
uniform mat3 planeFromPixel; // for one that does not

struct Ray {
    vec3 origin;
    vec3 direction; // zero where the lens has no ray
};

Ray rayThrough(vec2 pixel) {
#ifdef BENT_RAYS
    vec4 ray = textureLod(viewRays, pixel * rayGridFromPixel.xy + rayGridFromPixel.zw, 0.0);
    return Ray(projectorPosition, ray.w > 0.99 ? ray.xyz * faceFromWorld[0] : vec3(0.0));
#else
    vec2 plane = (planeFromPixel * vec3(pixel, 1.0)).xy;
    vec3 origin = pointInFace(plane, 0.0);
    return Ray(projectorPosition + origin * faceFromWorld[0], (pointInFace(plane, 1.0) - origin) * faceFromWorld[0]);
#endif
}

// False where the projector has no pixel for it.
bool sightAlong(Ray ray, out Sight sight) {
    sight = sightOf(ray.origin + ray.direction * farDepth);
    bool inLens = ray.direction != vec3(0.0) && liesWithin(sight.facePixel, vec2(faceSize - 1));
    sight.facePixel = inLens ? sight.facePixel : vec2(0.0);
    return inLens;
}
