// Tilts a page of normals by the slope of the height. The slope is fitted to where the texels around really lie on the
// surface, so it is as steep on an island's rim as inside it, whatever the island's scale.
#include "common/normals.glsl"
#include "common/page.glsl"
#include "common/surface.glsl"
#include "composite/backdrop.glsl"

uniform sampler2D heights; // the page, with an apron of one texel where the texture has one
uniform ivec2 heightsOffset;
uniform float heightScale;
uniform vec2 texelSize; // in UV

out vec4 stored;

bool isInside(ivec2 texel, ivec2 size) {
    return all(greaterThanEqual(texel, ivec2(0))) && all(lessThan(texel, size));
}

void main() {
    ivec2 texel = texelInPage();
    vec3 point;
    uint id = surfaceAt(texel, point);
    Triangle triangle = triangleOf(id);
    vec3 tangent = normalize(triangle.alongU);
    mat2x3 frame = mat2x3(tangent, normalize(triangle.alongV - tangent * dot(tangent, triangle.alongV)));
    mat2x3 steps = mat2x3(triangle.alongU * texelSize.x, -triangle.alongV * texelSize.y);
    float unit = length(steps[0]) + length(steps[1]);
    float height = texelFetch(heights, texel + heightsOffset, 0).x;

    mat2 spread = mat2(1e-6);
    vec2 rises = vec2(0.0);
    for (int i = 0; i < 9; ++i) {
        ivec2 offset = ivec2(i % 3, i / 3) - 1;
        vec3 other;
        bool onSurface = surfaceAt(clamp(texel + offset, 0, 255), other) != 0u;
        vec3 away = (isInside(texel + offset, ivec2(256)) ? other - point : steps * vec2(offset)) / unit;
        ivec2 at = texel + offset + heightsOffset;
        if (!onSurface || length(away) > 3.0 || !isInside(at, textureSize(heights, 0)))
            continue;
        spread += outerProduct(away * frame, away * frame);
        rises += away * frame * (texelFetch(heights, at, 0).x - height);
    }
    stored = backdropAt(texel);
    if (id != 0u && unit > 0.0 && rises != vec2(0.0))
        stored.rgb = encodeNormal(withSlope(decodeNormal(stored.rgb), inverse(spread) * rises * heightScale / unit));
}
