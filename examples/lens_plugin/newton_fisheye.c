/* A fisheye calibrated from pixel to ray: a pixel at distance r from the centre looks along (x, y, depth(r)).
   That has no inverse in closed form, so projecting solves it by Newton's method. */
#include "spolvero_lens.h"

#include <math.h>

static const int width = 6000;
static const int height = 4000;
static const double centre[2] = {3010.5, 1992.25};
static const double a0 = 1800;
static const double a2 = -1.8e-4;
static const double a4 = -3.0e-12;

static double depth(double r) {
    return a0 + r * r * (a2 + r * r * a4);
}

static double depth_slope(double r) {
    return r * (2 * a2 + 4 * a4 * r * r);
}

int spolvero_lens_info(SpolveroLensInfo* info) {
    info->width = width;
    info->height = height;
    info->max_theta = 1.7;
    return SPOLVERO_LENS_VERSION;
}

void spolvero_lens_project(const double direction[3], double pixel[2]) {
    const double off_axis = hypot(direction[0], direction[1]);
    double r = a0 * atan2(off_axis, direction[2]);
    for (int i = 0; i < 20; ++i) {
        /* The ray through r is parallel to the direction where their cross product is zero. */
        const double step = (r * direction[2] - off_axis * depth(r)) / (direction[2] - off_axis * depth_slope(r));
        r -= step;
        if (fabs(step) < 1e-9)
            break;
    }
    for (int axis = 0; axis < 2; ++axis)
        pixel[axis] = centre[axis] + (off_axis > 0 ? r * direction[axis] / off_axis : 0);
}
