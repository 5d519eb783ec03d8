#include "paint/stroke.glsl"

uniform sampler2D layerPage;

out vec4 premultiplied;

void main() {
    premultiplied = withStroke(onPage(layerPage));
}
