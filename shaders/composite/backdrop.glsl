// What lies under a layer, with straight alpha. A page at the texture's edge may be cut short.
uniform sampler2D backdropPage;
uniform vec4 plainBackdrop;

vec4 backdropAt(ivec2 texel) {
#ifdef PLAIN_BACKDROP
    return plainBackdrop;
#else
    return texelFetch(backdropPage, min(texel, textureSize(backdropPage, 0) - 1), 0);
#endif
}
