#include "base/number.h"

#include <locale.h>
#include <math.h>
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

NumberText number_text(double value) {
    NumberText number;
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
