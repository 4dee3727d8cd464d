#include "formats/circuit/smooth.h"

#include "base/scalar.h"

#include <stdlib.h>
#include <string.h>

// Scatter of this share of the spacing adds its square, 0.1%, to a line's length.
#define SMOOTH_ENOUGH 0.03
// The widest average reaches this share of the lap each way, which keeps its corners.
#define WIDEST_AVERAGE 0.01

enum {
    NOISE_SAMPLES = 512
};

static int compare_numbers(const void *a, const void *b) {
    double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

// Noise bends a line one way and then the other, whereas a road keeps bending the same way. So the
// product of neighbouring bends measures the noise alone.
static double noise_at_stride(const CircuitPoint *points, int count, int stride) {
    double products[NOISE_SAMPLES];
    int starts = count - 5 * stride, samples = int_min(starts, NOISE_SAMPLES);
    if (samples < 3) {
        return 0;
    }
    for (int i = 0; i < samples; i++) {
        Vec2 p[6];
        for (int k = 0; k < COUNT_OF(p); k++) {
            p[k] = points[i * starts / samples + k * stride].pos;
        }
        Vec2 along = vec2_unit(vec2_sub(p[5], p[0]));
        products[i] = vec2_cross(along, vec2_sub(p[2], vec2_lerp(p[1], p[3], 0.5))) *
                      vec2_cross(along, vec2_sub(p[3], vec2_lerp(p[2], p[4], 0.5)));
    }
    qsort(products, (size_t)samples, sizeof *products, compare_numbers);
    // For white noise the median product is -0.4 times the variance.
    return sqrt(positive_part(-products[samples / 2]) / 0.4);
}

double smooth_noise(const CircuitPoint *points, int count) {
    return noise_at_stride(points, count, 1);
}

int smooth_gather(const CircuitPoint *points, int first, int count, double radius,
                  CircuitPoint *mean) {
    *mean = points[first];
    int next = first + 1;
    for (; next < count && vec2_distance(points[next].pos, mean->pos) <= radius; next++) {
        double share = 1.0 / (next - first + 1);
        *mean = (CircuitPoint){vec2_lerp(mean->pos, points[next].pos, share),
                               scalar_lerp(mean->right, points[next].right, share),
                               scalar_lerp(mean->left, points[next].left, share)};
    }
    return next;
}

// The mean of `width` points from each one on, round the lap; `back` shifts the result.
static void average(const Vec2 *from, Vec2 *to, int count, int width, int back) {
    Vec2 sum = {0};
    for (int i = 0; i < width; i++) {
        sum = vec2_add(sum, from[i]);
    }
    for (int i = 0; i < count; i++) {
        to[(i + back) % count] = vec2_scale(sum, 1.0 / width);
        sum = vec2_add(sum, vec2_sub(from[(i + width) % count], from[i]));
    }
}

static void average_about(const Vec2 *from, Vec2 *to, Vec2 *spare, int count, int width) {
    average(from, spare, count, width, 0);
    average(spare, to, count, width, width - 1);
}

bool smooth_lap(CircuitPoint *points, int count, double length) {
    Vec2 *raw = calloc(4 * (size_t)count, sizeof *raw);
    if (!raw) {
        return false;
    }
    Vec2 *once = raw + count, *twice = once + count, *spare = twice + count;
    for (int i = 0; i < count; i++) {
        raw[i] = points[i].pos;
    }
    int widest = (int)(2 * WIDEST_AVERAGE * count);
    for (int width = 2, last = 1; width <= widest; last = width, width += (width + 1) / 3) {
        if (noise_at_stride(points, count, last) <= SMOOTH_ENOUGH * last * length / count) {
            break;
        }
        // An average cuts corners. Tukey's twicing puts back as much as a second one would cut.
        average_about(raw, once, spare, count, width);
        average_about(once, twice, spare, count, width);
        for (int i = 0; i < count; i++) {
            points[i].pos = vec2_sub(vec2_scale(once[i], 2), twice[i]);
        }
    }
    free(raw);
    return true;
}
