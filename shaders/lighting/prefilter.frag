// Blurs a panorama by the GGX lobe of one roughness. Each sample reads the mip level that covers its share of the lobe,
// so a few dozen leave no noise.
#include "lighting/panorama.glsl"

uniform sampler2D source;
uniform vec2 size;
uniform float alpha;
uniform int sampleCount;

out vec4 blurred;

void main() {
    vec3 axis = directionInPanorama(gl_FragCoord.xy / size);
    vec3 east = normalize(vec3(axis.z, 0.0, -axis.x));
    mat3 frame = mat3(east, cross(axis, east), axis);
    float texelAngle = 2.0 * pi / float(textureSize(source, 0).x);
    float squared = alpha * alpha;
    // Halfway vectors past 45 degrees reflect below the horizon, so no sample is spent on them.
    float usedShare = 1.0 / (1.0 + squared);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < sampleCount; ++i) {
        float share = usedShare * (float(i) + 0.5) / float(sampleCount);
        float cosSquared = (1.0 - share) / (1.0 + (squared - 1.0) * share);
        float height = 2.0 * cosSquared - 1.0;
        float turn = 2.39996323 * float(i);
        vec3 direction = frame * vec3(vec2(cos(turn), sin(turn)) * sqrt(max(1.0 - height * height, 0.0)), height);
        float spread = cosSquared * (squared - 1.0) + 1.0;
        float angle = spread / alpha * sqrt(4.0 * pi * usedShare / float(sampleCount));
        sum += vec4(textureLod(source, placeInPanorama(direction), log2(angle / texelAngle) + 0.3).rgb, 1.0) * height;
    }
    blurred = sum / sum.a;
}
