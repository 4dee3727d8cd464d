#include "base/number.h"

#include <locale.h>
#include <math.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
// Nothing there takes the program out of the C locale, as SDL does on X11.
typedef int locale_t;

static locale_t use_plain_locale(void) {
    return 0;
}

static void restore_locale(locale_t previous) {
    (void)previous;
}
#else
// Switches this thread to the C locale until restore_locale.
static locale_t use_plain_locale(void) {
    return uselocale(newlocale(LC_NUMERIC_MASK, "C", (locale_t)0));
}

static void restore_locale(locale_t previous) {
    locale_t plain = uselocale(previous);
    if (plain != previous) {
        freelocale(plain);
    }
}
#endif

#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 Wide;

// Writes `digits` with the last `decimals` of them after the point, and no trailing zeros there.
static void write_decimal(char *text, uint64_t digits, int decimals) {
    for (; decimals > 0 && digits % 10 == 0; decimals--) {
        digits /= 10;
    }
    char backward[sizeof(NumberText)];
    int count = 0;
    for (; digits > 0 || count <= decimals; digits /= 10) {
        backward[count++] = (char)('0' + digits % 10);
    }
    while (count > 0) {
        if (count == decimals) {
            *text++ = '.';
        }
        *text++ = backward[--count];
    }
    *text = '\0';
}

// The same text as the C library's, many times as fast, for the numbers that %g writes without an
// exponent. In units of 2^-shift of the last digit, the value is `scaled` and the doubles beside it
// are `power` away, so all is exact.
static bool write_everyday(char *text, double value) {
    if (!(fabs(value) >= 1e-4 && fabs(value) < 1e15)) {
        return false;
    }
    int exponent = 0, decimals = 0;
    uint64_t mantissa = (uint64_t)(frexp(fabs(value), &exponent) * 0x1p53);
    int shift = 53 - exponent;
    Wide power = 1, half = (Wide)1 << (shift - 1);
    for (; mantissa * power < (Wide)100000000000000 << shift; decimals++) {
        power *= 10;
    }
    for (int length = 15;; length++, decimals++, power *= 10) {
        Wide scaled = mantissa * power;
        Wide digits = (scaled + half - 1 + (scaled >> shift & 1)) >> shift; // ties go to even
        Wide back = digits << shift;
        if (length == 17 || 2 * (back > scaled ? back - scaled : scaled - back) < power) {
            *text = '-';
            write_decimal(text + (value < 0), (uint64_t)digits, decimals);
            return true;
        }
    }
}
#endif

NumberText number_text(double value) {
    NumberText number;
#ifdef __SIZEOF_INT128__
    if (write_everyday(number.text, value)) {
        return number;
    }
#endif
    locale_t previous = use_plain_locale();
    // %g drops trailing zeros, so 15 digits also finds every shorter form.
    for (int digits = 15; digits <= 17; digits++) {
        snprintf(number.text, sizeof number.text, "%.*g", digits, value + 0.0);
        if (digits == 17 || strtod(number.text, NULL) == value) {
            break;
        }
    }
    restore_locale(previous);
    return number;
}

bool number_parse(const char *text, double *value) {
    // strtod alone would also take spaces, hexadecimal, "inf" and "nan".
    if (text[strspn(text, "0123456789+-.eE")] != '\0') {
        return false;
    }
    char *end = NULL;
    locale_t previous = use_plain_locale();
    *value = strtod(text, &end) + 0.0;
    restore_locale(previous);
    return end != text && *end == '\0' && isfinite(*value);
}
