#include "physics/shell/classic.h"

static const int32_t sines[91] = {
    0,     1745,  3490,  5234,  6976,  8716,  10453, 12187, 13917, 15643, 17365, 19081, 20791,
    22495, 24192, 25882, 27564, 29237, 30902, 32557, 34202, 35837, 37461, 39073, 40674, 42262,
    43837, 45399, 46947, 48481, 50000, 51504, 52992, 54464, 55919, 57358, 58779, 60182, 61566,
    62932, 64279, 65606, 66913, 68200, 69466, 70711, 71934, 73135, 74314, 75471, 76604, 77715,
    78801, 79864, 80902, 81915, 82904, 83867, 84805, 85717, 86603, 87462, 88295, 89101, 89879,
    90631, 91355, 92050, 92718, 93358, 93969, 94552, 95106, 95630, 96126, 96593, 97030, 97437,
    97815, 98163, 98481, 98769, 99027, 99255, 99452, 99619, 99756, 99863, 99939, 99985, 100000,
};

int32_t classic_sine(int32_t degrees) {
    int32_t angle = (degrees % 360 + 360) % 360;
    int32_t within_half = angle % 180;
    int32_t size = sines[within_half <= 90 ? within_half : 180 - within_half];
    return angle < 180 ? size : -size;
}

int32_t classic_cosine(int32_t degrees) {
    return classic_sine(degrees % 360 + 90);
}

Classic classic_aim(int32_t degrees, int32_t power, int32_t wind, int32_t lift) {
    int64_t vy = (int64_t)power * classic_sine(degrees);
    return (Classic){(int64_t)power * classic_cosine(degrees), vy, wind, vy == 0 ? 0 : lift};
}

ClassicPoint classic_scaled(const Classic *shot, int64_t t) {
    return (ClassicPoint){(shot->vx + CLASSIC_SCALE * shot->wind) * t,
                          shot->vy * t - CLASSIC_SCALE * t * t + CLASSIC_SCALE * shot->lift * t};
}

ClassicPoint classic_point(const Classic *shot, int64_t t) {
    ClassicPoint scaled = classic_scaled(shot, t);
    return (ClassicPoint){scaled.x / CLASSIC_SCALE, scaled.y / CLASSIC_SCALE};
}
