// A pixel's value in each channel: from its display texture, or plain at no cost where it has none.
#include "common/normals.glsl"
#include "common/surface.glsl"
#include "view/display.glsl"

uniform sampler2D places;
uniform sampler2D colours;
uniform sampler2D baseColourMap, opacityMap, roughnessMap, metallicMap, heightMap, normalMap, emissiveMap, occlusionMap;
uniform vec3 baseColourFit;
uniform vec3 opacityFit;
uniform vec3 roughnessFit;
uniform vec3 metallicFit;
uniform vec3 heightFit;
uniform vec3 normalFit;
uniform vec3 emissiveFit;
uniform vec3 occlusionFit;
uniform vec3 baseColourPlain;
uniform vec3 opacityPlain;
uniform vec3 roughnessPlain;
uniform vec3 metallicPlain;
uniform vec3 normalPlain;
uniform vec3 emissivePlain;
uniform vec3 occlusionPlain;
uniform usamplerBuffer cornerFrames; // the position's bits, and the packed tangent
uniform float heightScale;

struct Channels {
    vec3 baseColour;
    float opacity;
    float roughness;
    float metallic;
    vec3 emissive;
    float occlusion;
};

vec3 valueIn(sampler2D map, vec3 fit, vec4 place, vec3 plain) {
    vec3 value;
    return displayed(map, fit, place, value) ? value : plain;
}

Channels channelsAt(ivec2 pixel) {
    vec4 place = texelFetch(places, pixel, 0);
    Channels channels =
        Channels(baseColourPlain, opacityPlain.x, roughnessPlain.x, metallicPlain.x, emissivePlain, occlusionPlain.x);
#if defined(BASE_COLOUR_MAP)
    channels.baseColour = valueIn(baseColourMap, baseColourFit, place, baseColourPlain);
#elif defined(VERTEX_COLOURS)
    channels.baseColour = texelFetch(colours, pixel, 0).rgb;
#endif
#ifdef OPACITY_MAP
    channels.opacity = valueIn(opacityMap, opacityFit, place, opacityPlain).x;
#endif
#ifdef ROUGHNESS_MAP
    channels.roughness = valueIn(roughnessMap, roughnessFit, place, roughnessPlain).x;
#endif
#ifdef METALLIC_MAP
    channels.metallic = valueIn(metallicMap, metallicFit, place, metallicPlain).x;
#endif
#ifdef EMISSIVE_MAP
    channels.emissive = valueIn(emissiveMap, emissiveFit, place, emissivePlain);
#endif
#ifdef OCCLUSION_MAP
    channels.occlusion = valueIn(occlusionMap, occlusionFit, place, occlusionPlain).x;
#endif
    return channels;
}

float riseAcross(vec2 centre, vec2 span, float level) {
    vec2 before = textureLod(heightMap, centre - 0.5 * span, level).ra;
    vec2 after = textureLod(heightMap, centre + 0.5 * span, level).ra;
    return min(before.y, after.y) > 0.05 ? after.x / after.y - before.x / before.y : 0.0;
}

// The rise per unit of length along the tangent and the bitangent, as composite/add_height.frag has it.
vec2 slopeAt(vec4 place, Triangle triangle) {
    float level = max(round(place.z + heightFit.z), 0.0);
    vec2 span = exp2(level) / vec2(textureSize(heightMap, 0));
    vec2 centre = placeInDisplay(place, heightFit);
    vec2 perUv = vec2(riseAcross(centre, vec2(span.x, 0.0), level), -riseAcross(centre, vec2(0.0, span.y), level)) *
                 heightScale * heightFit.xy / span;
    float lengthOfU = length(triangle.alongU);
    vec3 tangent = triangle.alongU / lengthOfU;
    float shear = dot(tangent, triangle.alongV);
    float alongTangent = perUv.x / lengthOfU;
    vec2 slope = vec2(alongTangent, (perUv.y - alongTangent * shear) / length(triangle.alongV - tangent * shear));
    return lengthOfU > 0.0 ? slope : vec2(0.0);
}

// `normal` is the mesh's own, on the side that shows.
vec3 bumpedNormal(ivec2 pixel, uint id, vec3 point, vec3 normal, vec3 toEye) {
    vec4 place = texelFetch(places, pixel, 0);
    Triangle triangle = triangleOf(id);
    vec3 bump = vec3(0.0, 0.0, 1.0);
#ifdef NORMAL_MAP
    bump = decodeNormal(valueIn(normalMap, normalFit, place, normalPlain));
#endif
#ifdef HEIGHT_MAP
    bump = withSlope(bump, slopeAt(place, triangle));
#endif
    mat3 corners;
    mat3 tangents;
    for (int k = 0; k < 3; ++k) {
        uvec4 frame = texelFetch(cornerFrames, 3 * max(int(id) - 1, 0) + k);
        corners[k] = uintBitsToFloat(frame.xyz);
        tangents[k] = unpackNormal(frame.w);
    }
    vec3 front = triangle.plane.xyz;
    vec3 tangent = normalize(tangents * clamp(weightsAlong(point, front, corners), 1e-6, 1.0) + 1e-9);
    float side = dot(front, toEye) < 0.0 ? -1.0 : 1.0;
    float handedness = dot(cross(front, triangle.alongU), triangle.alongV) < 0.0 ? -1.0 : 1.0;
    return normalize(mat3(side * tangent, handedness * cross(normal, tangent), normal) * bump);
}
