#include "support/expect.h"

#include <string.h>

void expect_between_at(double actual, double low, double high, const char *what, const char *file,
                       int line) {
    if (!(actual >= low && actual <= high)) {
        print_error("%s is %.17g, outside %.17g to %.17g\n", what, actual, low, high);
        _fail(file, line);
    }
}

void expect_point_at(Vec2 actual, Vec2 expected, double tolerance, const char *what,
                     const char *file, int line) {
    if (!(vec2_distance(actual, expected) <= tolerance)) {
        print_error("%s is (%.17g, %.17g), not within %g of (%.17g, %.17g)\n", what, actual.x,
                    actual.y, tolerance, expected.x, expected.y);
        _fail(file, line);
    }
}

void expect_contains_at(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in \"%.2000s\"\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}
