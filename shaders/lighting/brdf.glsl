// The metallic-roughness material of glTF, in linear light.
#include "lighting/environment.glsl"

struct Spot {
    vec3 point;
    vec3 normal;
    vec3 toEye;
    vec3 colour;
    float roughness;
    float metallic;
};

uniform int lightCount;
uniform mat3 lightPlaces[4]; // its position or the direction to it; its axis; its colour times its strength
uniform mat3 lightShapes[4]; // in the first column: 1 when it has a position; the cosines of its cone's two edges

vec3 reflectanceHeadOn(Spot spot) {
    return mix(vec3(0.04), spot.colour, spot.metallic);
}

// The split sum, with Karis's fit for its table and Fdez-Aguera's term for light that scatters more than once.
vec3 underEnvironment(Spot spot) {
    float facing = clamp(dot(spot.normal, spot.toEye), 0.0, 1.0);
    vec4 fit = spot.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    vec2 table = vec2(-1.04, 1.04) * (min(fit.x * fit.x, exp2(-9.28 * facing)) * fit.x + fit.y) + fit.zw;
    vec3 headOn = reflectanceHeadOn(spot);
    vec3 once = max(headOn * table.x + table.y, 0.0);
    vec3 kept = (headOn + (1.0 - headOn) / 21.0) * (1.0 - table.x - table.y);
    vec3 again = once * kept / (1.0 - kept);
    vec3 diffuse = spot.colour * (1.0 - spot.metallic) * (1.0 - once - again);
    return once * radianceFrom(reflect(-spot.toEye, spot.normal), spot.roughness * spot.roughness) +
           (again + diffuse) * irradianceOn(spot.normal);
}

// The BRDF times pi and the cosine of incidence.
vec3 responseTo(Spot spot, vec3 toLight) {
    vec3 halfway = normalize(toLight + spot.toEye + 1e-9);
    float lit = max(dot(spot.normal, toLight), 0.0);
    float facing = max(dot(spot.normal, spot.toEye), 1e-3);
    float aligned = max(dot(spot.normal, halfway), 0.0);
    // A light without size would not show at all in a perfect mirror.
    float squared = pow(max(spot.roughness, 0.06), 4.0);
    float spread = aligned * aligned * (squared - 1.0) + 1.0;
    float visibility =
        1.0 / ((lit + sqrt(mix(lit * lit, 1.0, squared))) * (facing + sqrt(mix(facing * facing, 1.0, squared))));
    float grazing = pow(clamp(1.0 - dot(spot.toEye, halfway), 1e-6, 1.0), 5.0);
    vec3 specular = mix(reflectanceHeadOn(spot), vec3(1.0), grazing) * (visibility * squared / (spread * spread));
    return lit * (specular + spot.colour * (1.0 - spot.metallic) * 0.96 * (1.0 - grazing));
}

// `shadows` holds each light's share that is blocked. There is at least one light.
vec3 underLights(Spot spot, vec4 shadows) {
    vec3 sum = vec3(0.0);
    int i = 0;
    do {
        vec3 shape = lightShapes[i][0];
        vec3 toLight = lightPlaces[i][0] - spot.point * shape.x;
        float falloff = 1.0 / max(dot(toLight, toLight), 1e-20);
        toLight *= sqrt(falloff);
        float cone = smoothstep(shape.y, shape.z, -dot(toLight, lightPlaces[i][1]));
        sum += responseTo(spot, toLight) * lightPlaces[i][2] * (falloff * cone * (1.0 - shadows[i]));
    } while (++i < lightCount);
    return sum;
}
