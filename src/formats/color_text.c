#include "formats/color_text.h"

#include "base/scalar.h"
#include "base/text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *code;
} named[] = {
    {"red", "#e5484d"},   {"orange", "#f0a022"}, {"yellow", "#f0e442"}, {"green", "#22bd8f"},
    {"cyan", "#6fe3ff"},  {"blue", "#3e8ef0"},   {"purple", "#9d7bea"}, {"pink", "#e08fbd"},
    {"brown", "#a8734a"}, {"white", "#ffffff"},  {"grey", "#94a3bd"},   {"gray", "#94a3bd"},
    {"black", "#000000"},
};

const char *color_name(int index) {
    return index < COUNT_OF(named) ? named[index].name : NULL;
}

bool color_parse(const char *text, double *channels) {
    for (int i = 0; i < COUNT_OF(named); i++) {
        text = text_same_word(text, named[i].name) ? named[i].code : text;
    }
    size_t digits = text[0] == '#' ? strspn(text + 1, "0123456789abcdefABCDEF") : 0;
    if ((digits != 3 && digits != 6 && digits != 8) || text[digits + 1] != '\0') {
        return false;
    }
    size_t width = digits == 3 ? 1 : 2;
    channels[3] = 255;
    for (size_t i = 0; i < digits / width; i++) {
        const char pair[] = {text[1 + i * width], text[(i + 1) * width], '\0'};
        channels[i] = (double)strtol(pair, NULL, 16);
    }
    return true;
}

ColorText color_text(const double *channels) {
    ColorText color = {"#"};
    for (size_t i = 0; i < (channels[3] == 255 ? 3U : 4U); i++) {
        snprintf(&color.text[1 + 2 * i], 3, "%02x", (unsigned char)channels[i]);
    }
    return color;
}
