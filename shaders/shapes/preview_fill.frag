// A fill's base colour on a stand-in.
#include "patterns/mapping.glsl"
#include "shapes/stand_in.glsl"

void main() {
    Spot spot;
    spot.tangents = mat2x3(0.0);
    if (!standInAt(spot.point, spot.normal, spot.steps))
        discard;
    layOverShape(patternAt(spot));
}
