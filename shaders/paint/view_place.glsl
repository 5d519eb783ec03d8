// The view cache holds a texel's size, in view pixels, as a share of this.
const float largestTexelInView = 1024.0;
