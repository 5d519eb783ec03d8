// Follows a point of the view to the texels that it shows, finer than a pixel. See TexelAtlas and ViewPatch.
#include "tools/gutter.glsl"

uniform sampler2D places; // see view/resolve_view.frag
uniform sampler2D pixelKinds;
uniform sampler2D atlas;
uniform usampler2D atlasTable;
uniform usamplerBuffer setRecords; // width, height, the first entry of its canvases, whether it has UDIM tiles
uniform float steepness;
uniform sampler2D patchPicture;
uniform vec2 patchCorner;

const int tileSide = 64;

int atlasEntry(int index) {
    return int(texelFetch(atlasTable, ivec2(index & 1023, index >> 10), 0).x);
}

// `entries` holds the table's first entry for the texels' origin, and the step to the next row of tiles.
vec4 atlasTexel(ivec2 entries, ivec2 texel) {
    int corner = atlasEntry(entries.x + (texel.y >> 6) * entries.y + (texel.x >> 6)) - 1;
    ivec2 at = ivec2(corner & 0xFFFF, corner >> 16) + (texel & (tileSide - 1));
    return corner < 0 ? gutterMark : texelFetch(atlas, at, 0);
}

// The change in UV towards a neighbouring pixel, or none across a seam or an outline.
vec2 uvStep(vec4 place, ivec2 neighbour) {
    vec4 other = texelFetch(places, clamp(neighbour, ivec2(0), textureSize(places, 0) - 1), 0);
    vec2 change = other.xy - place.xy;
    return other.w == place.w && length(change) < 3.0 * exp2(place.z) ? change : vec2(0.0);
}

// False where there is no texel.
bool texelsAt(vec2 point, out vec4 premultiplied) {
    ivec2 pixel = clamp(ivec2(point), ivec2(0), textureSize(places, 0) - 1);
    vec4 place = texelFetch(places, pixel, 0);
    vec2 offCentre = point - vec2(pixel) - 0.5;
    ivec2 side = ivec2(sign(offCentre));
    vec2 uv = place.xy + uvStep(place, pixel + ivec2(side.x, 0)) * abs(offCentre.x) +
              uvStep(place, pixel + ivec2(0, side.y)) * abs(offCentre.y);

    ivec4 set = ivec4(texelFetch(setRecords, max(int(place.w) - 2, 0)));
    vec2 square = floor(uv);
    ivec2 numbered = clamp(ivec2(square), ivec2(0), ivec2(9, 99)) * set.w;
    ivec2 entries = ivec2(atlasEntry(set.z + numbered.x + 10 * numbered.y), ((set.x + 255) >> 8) * 4);
    vec2 at = vec2(uv.x - square.x, 1.0 - uv.y + square.y) * vec2(set.xy) - 0.5;
    vec2 far = clamp((fract(at) - 0.5) * steepness + 0.5, 1e-6, 1.0 - 1e-6);

    vec4 sum = vec4(0.0);
    float weights = 0.0;
    for (int i = 0; i < 4; ++i) {
        ivec2 corner = ivec2(i & 1, i >> 1);
        vec4 texel = atlasTexel(entries, clamp(ivec2(floor(at)) + corner, ivec2(0), set.xy - 1));
        vec2 nearness = mix(1.0 - far, far, vec2(corner));
        float weight = isGutter(texel) ? 0.0 : nearness.x * nearness.y;
        sum += texel * weight;
        weights += weight;
    }
    premultiplied = sum / max(weights, 1e-20);
    return place.w >= 2.0 && entries.x != 0 && weights > 0.0;
}

// Whether a tool may read at a point.
bool showsSheet(vec2 point) {
    ivec2 last = textureSize(pixelKinds, 0) - 1;
    ivec2 pixel = ivec2(floor(point));
    ivec2 within = clamp(pixel, ivec2(0), last);
    return pixel == within && texelFetch(pixelKinds, within, 0).x == 1.0;
}

// Whether a texel that lies at a point belongs to the sheet. Beside an outline it might lie behind it.
bool liesOnSheet(vec2 point) {
    vec4 kinds = textureGather(pixelKinds, point / vec2(textureSize(pixelKinds, 0)));
    return any(equal(kinds, vec4(1.0))) && all(greaterThan(abs(kinds - 0.5), vec4(0.25)));
}

vec4 patchPictureAt(vec2 point) {
    return textureLod(patchPicture, (point - patchCorner) / vec2(textureSize(patchPicture, 0)), 0.0);
}
