/* An equirectangular panorama, whose values jump behind the camera. */
#include "spolvero_lens.h"

#include <math.h>

int spolvero_lens_info(SpolveroLensInfo* info) {
    *info = (SpolveroLensInfo){2000, 1000, acos(-1)};
    return SPOLVERO_LENS_VERSION;
}

void spolvero_lens_project(const double direction[3], double pixel[2]) {
    pixel[0] = 1000 + 1000 * atan2(direction[0], direction[2]) / acos(-1);
    pixel[1] = 500 + 1000 * atan2(direction[1], hypot(direction[0], direction[2])) / acos(-1);
}
