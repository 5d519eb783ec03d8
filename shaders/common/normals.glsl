// Normals in tangent space, as the normal channel holds them.
vec3 decodeNormal(vec3 stored) {
    return normalize(2.0 * stored - 1.0 + vec3(0.0, 0.0, 1e-6));
}

vec3 encodeNormal(vec3 normal) {
    return 0.5 * normal + 0.5;
}

// Turns `detail` by the rotation that takes the flat normal to `base`.
vec3 withDetail(vec3 base, vec3 detail) {
    vec3 halfway = base + vec3(0.0, 0.0, 1.0);
    vec3 mirrored = detail * vec3(-1.0, -1.0, 1.0);
    return halfway * dot(halfway, mirrored) / max(halfway.z, 1e-4) - mirrored;
}

// `slope` is the rise of the height per unit of length, along the tangent and the bitangent.
vec3 withSlope(vec3 normal, vec2 slope) {
    return withDetail(normal, normalize(vec3(-slope, 1.0)));
}
