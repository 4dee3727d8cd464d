#include "sim/lesson/functions.h"

#include "base/scalar.h"
#include "base/text.h"
#include "base/trig.h"
#include "base/units.h"

#include <string.h>

// ln 2 in two parts, of which the first can be multiplied by an exponent exactly.
#define LN2_HIGH 0.693147180369123816490
#define LN2_LOW 1.90821492927058770002e-10
#define LARGEST_EXPONENT 750.0

enum {
    SERIES_TERMS = 20,
    MEAN_ROUNDS = 16,
    LARGEST_WHOLE_POWER = 64
};

static double exponential(double x) {
    x = scalar_clamp(x, -LARGEST_EXPONENT, LARGEST_EXPONENT);
    double halvings = floor(x / LN2_HIGH + 0.5);
    double rest = x - halvings * LN2_HIGH - halvings * LN2_LOW;
    double sum = 1;
    for (int i = SERIES_TERMS; i > 0; i--) {
        sum = 1 + sum * rest / i;
    }
    return ldexp(sum, (int)halvings);
}

// By ln m = 2 artanh((m - 1) / (m + 1)), with the mantissa m brought near 1.
static double logarithm(double x) {
    if (x <= 0) {
        return NAN;
    }
    int exponent = 0;
    double mantissa = frexp(x, &exponent);
    if (mantissa < 0.75) {
        mantissa *= 2;
        exponent--;
    }
    double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int i = SERIES_TERMS; i >= 0; i--) {
        sum = sum * ratio * ratio + 1.0 / (2 * i + 1);
    }
    return exponent * LN2_HIGH + (exponent * LN2_LOW + 2 * ratio * sum);
}

static double power(const double *x) {
    if (x[1] != floor(x[1]) || fabs(x[1]) > LARGEST_WHOLE_POWER) {
        return x[0] == 0 && x[1] > 0 ? 0 : x[0] > 0 ? exponential(x[1] * logarithm(x[0])) : NAN;
    }
    double product = 1;
    for (int i = 0; i < (int)fabs(x[1]); i++) {
        product *= x[0];
    }
    return x[1] < 0 ? 1 / product : product;
}

// The arithmetic-geometric mean, which gives a pendulum's period at any swing.
static double agm(const double *x) {
    double arithmetic = x[0], geometric = x[1];
    for (int i = 0; i < MEAN_ROUNDS; i++) {
        double next = sqrt(arithmetic * geometric);
        arithmetic = (arithmetic + geometric) / 2;
        geometric = next;
    }
    return x[0] == 0 || x[1] == 0 ? 0 : arithmetic;
}

#define DEFINE(name, value)                                                                        \
    static double name(const double *x) {                                                          \
        return value;                                                                              \
    }

DEFINE(add, x[0] + x[1])
DEFINE(subtract, x[0] - x[1])
DEFINE(multiply, (x[0]) * (x[1]))
DEFINE(divide, x[0] / x[1])
DEFINE(negate, -x[0])
DEFINE(less, x[0] < x[1])
DEFINE(more, x[0] > x[1])
DEFINE(at_most, x[0] <= x[1])
DEFINE(at_least, x[0] >= x[1])
DEFINE(root, sqrt(x[0]))
DEFINE(size, fabs(x[0]))
DEFINE(whole, floor(x[0]))
DEFINE(lesser, scalar_min(x[0], x[1]))
DEFINE(greater, scalar_max(x[0], x[1]))
DEFINE(length, vec2_length(vec2(x[0], x[1])))
DEFINE(sine, trig_direction(x[0]).y)
DEFINE(cosine, trig_direction(x[0]).x)
DEFINE(tangent, sine(x) / cosine(x))
DEFINE(arcsine, fabs(x[0]) <= 1 ? trig_angle(vec2(sqrt(1 - x[0] * x[0]), x[0])) : NAN)
DEFINE(arccosine, 90 - arcsine(x))
DEFINE(arctangent, trig_angle(vec2(1, x[0])))
DEFINE(direction, trig_angle(vec2(x[1], x[0])))
DEFINE(grow, exponential(x[0]))
DEFINE(natural_log, logarithm(x[0]))
DEFINE(choose, isnan(x[0]) ? NAN : x[x[0] != 0 ? 1 : 2])
DEFINE(only_while, x[0] != 0 ? x[1] : NAN)
DEFINE(known, !isnan(x[0]))

// Each of these sees `last` and `samples` as they were before this tick.

static double start(Memory *memory, const double *x) {
    return memory->samples == 0 ? x[0] : memory->value;
}

static double highest(Memory *memory, const double *x) {
    return scalar_max(start(memory, x), x[0]);
}

static double lowest(Memory *memory, const double *x) {
    return scalar_min(start(memory, x), x[0]);
}

static double mean(Memory *memory, const double *x) {
    return scalar_lerp(start(memory, x), x[0], 1 / (memory->samples + 1));
}

static double total(Memory *memory, const double *x) {
    return memory->samples == 0 ? 0
                                : memory->value + (memory->last[0] + x[0]) / 2 / TICKS_PER_SECOND;
}

static double rate(Memory *memory, const double *x) {
    return memory->samples == 0 ? NAN : (x[0] - memory->last[0]) * TICKS_PER_SECOND;
}

// How far through the last tick the first argument rose through 0, or NaN.
static double rise(const Memory *memory, const double *x) {
    bool has_risen = memory->samples > 0 && memory->last[0] < 0 && x[0] >= 0;
    return has_risen ? memory->last[0] / (memory->last[0] - x[0]) : NAN;
}

static double when(Memory *memory, const double *x) {
    return memory->samples > 0 && !isnan(memory->value)
               ? memory->value
               : scalar_lerp(memory->last[1], x[1], rise(memory, x));
}

static double period(Memory *memory, const double *x) {
    double time = (memory->samples - 1 + rise(memory, x)) / TICKS_PER_SECOND;
    if (isnan(time)) {
        return memory->crossings > 1 ? memory->value : NAN;
    }
    memory->first = memory->crossings++ == 0 ? time : memory->first;
    return memory->crossings > 1 ? (time - memory->first) / (memory->crossings - 1) : NAN;
}

const Function formula_functions[] = {
    {"+", 2, add},
    {"-", 2, subtract},
    {"*", 2, multiply},
    {"/", 2, divide},
    {"^", 2, power},
    {"neg", 1, negate},
    {"<", 2, less},
    {">", 2, more},
    {"<=", 2, at_most},
    {">=", 2, at_least},
    {"sqrt", 1, root},
    {"abs", 1, size},
    {"floor", 1, whole},
    {"min", 2, lesser},
    {"max", 2, greater},
    {"hypot", 2, length},
    {"agm", 2, agm},
    {"sin", 1, sine},
    {"cos", 1, cosine},
    {"tan", 1, tangent},
    {"asin", 1, arcsine},
    {"acos", 1, arccosine},
    {"atan", 1, arctangent},
    {"atan2", 2, direction},
    {"exp", 1, grow},
    {"ln", 1, natural_log},
    {"if", 3, choose, .takes_unknown = true},
    {"while", 2, only_while},
    {"known", 1, known, .takes_unknown = true},
    {"start", 1, .follow = start},
    {"highest", 1, .follow = highest},
    {"lowest", 1, .follow = lowest},
    {"mean", 1, .follow = mean},
    {"total", 1, .follow = total},
    {"rate", 1, .follow = rate},
    {"when", 2, .follow = when},
    {"period", 1, .follow = period},
};

int function_find(const char *name) {
    for (int i = 0; i < COUNT_OF(formula_functions); i++) {
        if (text_same_word(formula_functions[i].name, name)) {
            return i;
        }
    }
    return -1;
}

const char *function_nearest(const char *name) {
    const char *nearest = "sqrt";
    for (int i = function_find(nearest); i < COUNT_OF(formula_functions); i++) {
        const char *other = formula_functions[i].name;
        nearest =
            text_edit_distance(name, other) < text_edit_distance(name, nearest) ? other : nearest;
    }
    return nearest;
}
