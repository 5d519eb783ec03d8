// Noise on a lattice of cells, which comes round again after `period` of them.
uniform int noiseSeed;

// Each from 0 to 1.
vec3 randomInCell(vec3 cell, vec3 period) {
    uvec3 index = uvec3(ivec3(cell - period * floor((cell + 0.5) / period)));
    uint bits =
        index.x * 0x8DA6B343u + index.y * 0xD8163841u + index.z * 0xCB1AB31Fu + uint(noiseSeed) * 0x9E3779B9u + 1u;
    bits = (bits ^ (bits >> 16)) * 0x7FEB352Du;
    bits = (bits ^ (bits >> 15)) * 0x846CA68Bu;
    bits ^= bits >> 16;
    return vec3(ivec3(uvec3(bits, bits >> 10, bits >> 20) & 1023u)) / 1023.0;
}

float slopeFromCorner(vec3 cell, vec3 within, vec3 corner, vec3 period) {
    return dot(2.0 * randomInCell(cell + corner, period) - 1.0, within - corner);
}

float noiseOnLevel(vec3 cell, vec3 within, vec2 ease, float z, vec3 period) {
    return mix(mix(slopeFromCorner(cell, within, vec3(0.0, 0.0, z), period),
                   slopeFromCorner(cell, within, vec3(1.0, 0.0, z), period), ease.x),
               mix(slopeFromCorner(cell, within, vec3(0.0, 1.0, z), period),
                   slopeFromCorner(cell, within, vec3(1.0, 1.0, z), period), ease.x),
               ease.y);
}

// From about -0.7 to 0.7.
float gradientNoise(vec3 at, vec3 period) {
    vec3 cell = floor(at);
    vec3 within = at - cell;
    vec3 ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    return mix(noiseOnLevel(cell, within, ease.xy, 0.0, period), noiseOnLevel(cell, within, ease.xy, 1.0, period),
               ease.z);
}

// For users' functions.
float gradientNoise(vec3 at) {
    return gradientNoise(at, vec3(4096.0));
}

// The distance to the nearest of one point in each cell: of a flat lattice for a `depth` of 0, a solid one for 1.
float cellularNoise(vec3 at, vec3 period, int depth) {
    vec3 cell = floor(at);
    float nearest = 1.0;
    for (int z = -depth; z <= depth; ++z) {
        for (int y = -1; y <= 1; ++y) {
            for (int x = -1; x <= 1; ++x) {
                vec3 other = cell + vec3(x, y, z);
                vec3 away = (other + randomInCell(other, period) - at) * vec3(1.0, 1.0, depth);
                nearest = min(nearest, dot(away, away));
            }
        }
    }
    return sqrt(nearest);
}
