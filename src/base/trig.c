#include "base/trig.h"

// The Taylor series of sin(x) / x for `first` = 3 and of cos(x) for 2. Within an eighth of a turn,
// nine terms leave an error under 1e-17.
static inline double series(double squared, int first) {
    double sum = 1;
#pragma GCC unroll 8
    for (int n = first + 14; n >= first; n -= 2) {
        sum = 1 - squared * (1.0 / (n * (n - 1))) * sum;
    }
    return sum;
}

double trig_wrap(double degrees) {
    double rest = fabs(degrees) <= 360 ? degrees : fmod(degrees, 360);
    if (rest > 180) {
        return rest - 360;
    }
    return rest <= -180 ? rest + 360 : rest;
}

Rotation trig_rotation(double degrees) {
    // Whole quarter turns come off exactly in degrees, which they would not in radians.
    double wrapped = trig_wrap(degrees);
    int quarters = (int)scalar_clamp(wrapped / 90 + 2.5, 0, 4) - 2;
    double x = (wrapped - 90.0 * quarters) * RADIANS_PER_DEGREE;
    double sine = x * series(x * x, 3);
    double cosine = series(x * x, 2);
    switch (quarters) {
    case 0:
        return (Rotation){cosine, sine};
    case 1:
        return (Rotation){0 - sine, cosine};
    case -1:
        return (Rotation){sine, -cosine};
    default:
        return (Rotation){-cosine, 0 - sine};
    }
}

Vec2 trig_direction(double degrees) {
    Rotation turn = trig_rotation(degrees);
    return vec2(turn.cos, turn.sin);
}

// The arctangent of a slope from 0 to 1: the nearest eighth from a table, the rest by its series.
static double shallow_angle(double slope) {
    static const double eighths[] = {
        0.0,
        7.125016348901798,
        14.036243467926479,
        20.556045219583464,
        26.56505117707799,
        32.005383208083494,
        36.86989764584402,
        41.18592516570965,
        45.0,
    };
    int eighth = (int)scalar_clamp(slope * 8 + 0.5, 0, 8);
    double known = eighth / 8.0;
    double rest = (slope - known) / (1 + slope * known);
    double sum = 0;
#pragma GCC unroll 7
    for (int n = 13; n >= 1; n -= 2) {
        sum = 1.0 / n - rest * rest * sum;
    }
    return eighths[eighth] + rest * sum * DEGREES_PER_RADIAN;
}

double trig_angle(Vec2 v) {
    double run = fabs(v.x);
    double rise = fabs(v.y);
    if (run == 0 && rise == 0) {
        return 0;
    }
    double angle = rise <= run ? shallow_angle(rise / run) : 90 - shallow_angle(run / rise);
    angle = v.x < 0 ? 180 - angle : angle;
    return v.y < 0 && angle < 180 ? -angle : angle;
}
