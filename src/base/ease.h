// Easing, for pictures.
#pragma once

#include "base/scalar.h"

// 0 up to `low`, 1 from `high`, and smooth between.
static inline double ease_between(double low, double high, double value) {
    double share = scalar_clamp((value - low) / (high - low), 0, 1);
    return share * share * (3 - 2 * share);
}
