/* The interface of a lens plug-in: a shared library that defines the two functions below. C99 or C++. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#define SPOLVERO_LENS_VERSION 1

typedef struct SpolveroLensInfo {
    int width; /* Of the calibrated photo, in pixels. */
    int height;
    double max_theta; /* The largest valid angle off the axis, in radians, up to pi. */
} SpolveroLensInfo;

/* Called before anything else. Fills in `info` and returns SPOLVERO_LENS_VERSION, or returns 0 on failure. */
int spolvero_lens_info(SpolveroLensInfo* info);

/* `direction` has unit length, with x right, y down and z along the axis, and always lies within max_theta.
   `pixel` counts from the photo's top left corner: the first pixel's centre is (0.5, 0.5). It may lie outside the
   photo; NaN means that the direction lands nowhere. Calls come from any thread, but one at a time. */
void spolvero_lens_project(const double direction[3], double pixel[2]);

#ifdef __cplusplus
}
#endif
