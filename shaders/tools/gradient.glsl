uniform vec4 gradientEnds; // in the view
uniform float gradientIsRadial;

// From 0 at the start to 1 at the end.
float gradientAt(vec2 pixel) {
    vec2 offset = pixel - gradientEnds.xy;
    vec2 travel = gradientEnds.zw - gradientEnds.xy;
    return clamp(mix(dot(offset, normalize(travel)), length(offset), gradientIsRadial) / length(travel), 0.0, 1.0);
}
