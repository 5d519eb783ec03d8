// Colours the pixels of one look, premultiplied. FLAT shows the channel that is bound as base colour.
#include "lighting/eye.glsl"
#include "lighting/matcap.glsl"
#include "lighting/previews.glsl"
#include "view/buffers.glsl"
#include "view/channels.glsl"
#include "view/finish.glsl"

uniform sampler2D overlay; // premultiplied
uniform sampler2D shadows;
uniform float emissiveStrength;
uniform float alphaCutoff; // negative for blending
uniform float wireStrength;

out vec4 shaded;

vec3 paintedLight(ivec2 pixel, Spot spot, Channels channels) {
#ifdef MATCAP
    vec3 light = spot.colour * matcapLight(spot.normal, spot.toEye) * channels.occlusion;
#else
    vec3 light = underEnvironment(spot) * channels.occlusion;
#endif
#if defined(SHADOWS)
    light += underLights(spot, texelFetch(shadows, pixel, 0));
#elif defined(LIGHTS)
    light += underLights(spot, vec4(0.0));
#endif
    return light + linearFromSrgb(channels.emissive) * emissiveStrength;
}

// With straight alpha.
vec4 litColour(ivec2 pixel, Facing facing, Channels channels) {
    Spot spot;
    uint id = surfaceAt(pixel, spot.point);
    spot.toEye = toEyeFrom(spot.point);
    spot.normal = facing.normal;
#if defined(NORMAL_MAP) || defined(HEIGHT_MAP)
    spot.normal = bumpedNormal(pixel, id, spot.point, spot.normal, spot.toEye);
#endif
    spot.colour = linearFromSrgb(channels.baseColour);
    spot.roughness = channels.roughness;
    spot.metallic = channels.metallic;
    float alpha = alphaCutoff < 0.0 ? channels.opacity : step(alphaCutoff, channels.opacity);
#if defined(SOAP_FILM)
    vec4 film = soapFilm(spot);
    return vec4(finished(film.rgb, 0.0), film.a * alpha);
#elif defined(GLASS)
    return vec4(finished(throughGlass(spot), 0.0), alpha);
#elif defined(MIRROR)
    return vec4(finished(mix(paintedLight(pixel, spot, channels), reflectionIn(spot), reflectedShare), 0.0), alpha);
#else
    // Backs take no paint, and look darker to say so.
    vec3 light = paintedLight(pixel, spot, channels) * (facing.takesNone ? 0.3 : 1.0);
#ifdef MATCAP
    return vec4(finished(light, 0.0), alpha);
#else
    return vec4(finished(light, 1.0), alpha);
#endif
#endif
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Facing facing = facingAt(pixel);
    Channels channels = channelsAt(pixel);
#ifdef OVERLAY
    vec4 over = texelFetch(overlay, pixel, 0);
    channels.baseColour = channels.baseColour * (1.0 - over.a) + over.rgb;
#endif
#ifdef FLAT
    vec4 colour = vec4(channels.baseColour, 1.0);
#else
    vec4 colour = litColour(pixel, facing, channels);
#endif
    vec4 wire = vec4(vec3(colour.r + colour.g + colour.b < 0.6 ? 0.6 : 0.05), 1.0);
    shaded = mix(vec4(colour.rgb, 1.0) * colour.a, wire, facing.wire * wireStrength);
}
