// Shows one stage of the pipeline in false colour. `mode` counts as Shading does.
#include "common/photo.glsl"

uniform int mode;
uniform vec3 sceneCorner;
uniform vec3 sceneSize;
uniform vec2 depthRange;
uniform samplerBuffer texelSizes; // in UV, per texture set

out vec4 colour;

const int showPosition = 2, showProjectedUv = 3, showValidity = 4, showTheta = 5, showDepth = 6, showTriangleId = 7;
const vec3 outside = vec3(0.16);

// Blue, through green at one half, to red.
vec3 heat(float share) {
    return clamp(1.5 - abs(4.0 * clamp(share, 0.1, 0.9) - vec3(3.0, 2.0, 1.0)), 0.0, 1.0);
}

vec3 validityColour(Sight sight, Landing landing, Triangle triangle) {
    if (sight.theta > thetaLimit)
        return vec3(0.85, 0.2, 0.2);
    if (!landing.valid)
        return outside;
    if (fadeByAngle(sight, triangle) <= 0.0)
        return vec3(0.55, 0.3, 0.75);
    if (!isVisible(sight, triangle))
        return vec3(0.2, 0.4, 0.9);
    return isClearOfOutlines(sight, triangle) ? vec3(0.25, 0.8, 0.35) : vec3(0.95, 0.85, 0.25);
}

vec3 diagnose(vec3 point, Triangle triangle) {
    if (mode == showPosition)
        return (point - sceneCorner) / sceneSize;
    if (mode == showTriangleId)
        return 0.15 + 0.8 * unpackUnorm4x8((triangle.id ^ (triangle.id >> 7)) * 2654435761u).yzw;
    Sight sight = sightOf(point);
    Landing landing = landingOf(sight);
    if (mode == showValidity)
        return validityColour(sight, landing, triangle);
    if (mode == showDepth)
        return vec3(1.0 - 0.9 * (length(sight.inFace) - depthRange.x) / (depthRange.y - depthRange.x));
    if (!landing.valid)
        return outside;
    if (mode == showProjectedUv)
        return vec3(landing.pixel.x / frameSize.x, 1.0 - landing.pixel.y / frameSize.y, 0.0);
    if (mode == showTheta) // darker in every other band of ten degrees
        return heat(sight.theta / thetaLimit) * (mod(degrees(sight.theta), 20.0) < 10.0 ? 1.0 : 0.8);
    vec2 texelSize = texelFetch(texelSizes, max(triangle.textureSet, 0)).xy;
    Footprint footprint = footprintOf(sight, landing, triangle.alongU * texelSize.x, triangle.alongV * texelSize.y);
    return heat(0.5 + log2(max(length(footprint.longAxis) * footprint.width, 1e-9)) / 16.0);
}

void main() {
    vec3 point;
    uint id = surfaceAt(ivec2(gl_FragCoord.xy), point);
    if (id == 0u)
        discard;
    colour = vec4(diagnose(point, triangleOf(id)), 1.0);
}
