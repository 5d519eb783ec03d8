// A photo on a stand-in, wherever that faces the photo's camera.
#include "common/photo.glsl"
#include "shapes/stand_in.glsl"

void main() {
    vec3 point;
    vec3 normal;
    mat2x3 steps;
    if (!standInAt(point, normal, steps))
        discard;
    Sight sight = sightOf(point);
    Landing landing = landingOf(sight);
    float strength = smoothstep(angleFade.x, angleFade.y, dot(normal, sight.toProjector));
    vec4 straight = photoColour(sight, landing, footprintOf(sight, landing, steps[0], steps[1]));
    layOverShape(landing.valid ? vec4(straight.rgb, 1.0) * straight.a * strength : vec4(0.0));
}
