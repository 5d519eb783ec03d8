/* An equidistant fisheye that ends the program when it is called outside its cone. */
#include "spolvero_lens.h"

#include <math.h>
#include <stdlib.h>

int spolvero_lens_info(SpolveroLensInfo* info) {
    *info = (SpolveroLensInfo){600, 400, 1.0};
    return SPOLVERO_LENS_VERSION;
}

void spolvero_lens_project(const double direction[3], double pixel[2]) {
    const double off_axis = hypot(direction[0], direction[1]);
    const double theta = atan2(off_axis, direction[2]);
    if (!(theta <= 1.0) || fabs(hypot(off_axis, direction[2]) - 1) > 1e-9)
        abort();
    const double scale = off_axis > 0 ? 250 * theta / off_axis : 0;
    pixel[0] = 300 + scale * direction[0];
    pixel[1] = 200 + scale * direction[1];
}
