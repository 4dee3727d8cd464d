#include "ui/editor/typing.h"

#include "base/number.h"
#include "ui/editor/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool targets_keep(Targets *targets, List *room) {
    if (!list_resize(room, targets->count, sizeof(void *))) {
        return false;
    }
    for (int i = 0; i < targets->count; i++) {
        ((void **)room->items)[i] = targets->records[i];
    }
    targets->records = room->items;
    return true;
}

void typing_spell(const Field *field, int part, const void *record, char *text) {
    const void *value = field_of(field, record);
    double numbers[4] = {0};
    field_get(field, record, numbers);
    if (field->type == FIELD_TEXT) {
        snprintf(text, TEXT_FIELD_BYTES, "%s", *(char *const *)value ? *(char *const *)value : "");
    } else if (field->type == FIELD_COLOR) {
        const Color *color = value;
        snprintf(text, TEXT_FIELD_BYTES, "#%02x%02x%02x%02x", color->red, color->green, color->blue,
                 color->alpha);
        text[color->alpha == UINT8_MAX ? 7 : 9] = '\0';
    } else {
        snprintf(text, TEXT_FIELD_BYTES, "%s", number_text(numbers[part]).text);
    }
}

void typing_begin(Typing *typing, const Field *field, int part, const Targets *targets,
                  const char *text) {
    typing_end(typing);
    if (list_resize(&typing->records, targets->count, sizeof(void *))) {
        for (int i = 0; i < targets->count; i++) {
            ((void **)typing->records.items)[i] = targets_at(targets, i);
        }
        typing->field = field;
        typing->part = part;
        text_field_set(&typing->text, text);
        memcpy(typing->first_text, typing->text.text, TEXT_FIELD_BYTES);
    }
}

void typing_end(Typing *typing) {
    list_free(&typing->records);
    *typing = (Typing){0};
}

static bool read_color(const char *text, double *numbers, Error *error) {
    text += text[0] == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (text[digits] != '\0' || (digits != 6 && digits != 8)) {
        return error_set(error, "a colour is written like #f0a022");
    }
    unsigned long long bits = strtoull(text, NULL, 16);
    bits = digits == 6 ? bits << 8 | UINT8_MAX : bits;
    for (int i = 0; i < 4; i++) {
        numbers[i] = (double)(bits >> (24 - 8 * i) & UINT8_MAX);
    }
    return true;
}

// Takes a decimal comma too, and the field's own unit after the number.
static bool read_number(const Field *field, const char *text, double *number, Error *error) {
    char plain[TEXT_FIELD_BYTES];
    size_t length = 0;
    for (const char *at = text; *at && !(field->unit && strcmp(at, field->unit) == 0); at++) {
        plain[length] = (char)(*at == ',' ? '.' : *at);
        length += *at != ' ';
    }
    plain[length] = '\0';
    return number_parse(plain, number) || error_set(error, "\"%.40s\" is not a number", text);
}

static bool put_text(const Typing *typing, Draft *draft, void *record, Error *error) {
    const char *text = typing->text.text;
    if (typing->field->role == FIELD_ROLE_NAME) {
        return names_change(draft, field_in(typing->field, record), text[0] ? text : NULL, error);
    }
    char *copy = text[0] ? strdup(text) : NULL;
    if (text[0] && !copy) {
        return error_set(error, DRAFT_NO_MEMORY);
    }
    char **place = field_in(typing->field, record);
    free(*place);
    *place = copy;
    return true;
}

static bool put_numbers(const Typing *typing, void *record, bool for_real, Error *error) {
    const Field *field = typing->field;
    double numbers[4] = {0};
    field_get(field, record, numbers);
    bool is_good = field->type == FIELD_COLOR
                       ? read_color(typing->text.text, numbers, error)
                       : read_number(field, typing->text.text, &numbers[typing->part], error);
    if (!is_good || !field_check(field, numbers, error)) {
        return error_set(error, "%s: %s", field_caption(field).text, error->message);
    }
    if (for_real) {
        field_set(field, record, numbers);
    }
    return true;
}

bool typing_apply(Typing *typing, Draft *draft, Error *error) {
    if (!typing->field || strcmp(typing->text.text, typing->first_text) == 0) {
        return true;
    }
    bool is_text = typing->field->type == FIELD_TEXT;
    // The first pass only tries it on each record.
    for (int pass = is_text; pass < 2; pass++) {
        for (int i = 0; i < typing->records.count; i++) {
            void *record = ((void **)typing->records.items)[i];
            if (!(is_text ? put_text(typing, draft, record, error)
                          : put_numbers(typing, record, pass == 1, error))) {
                return false;
            }
        }
    }
    memcpy(typing->first_text, typing->text.text, TEXT_FIELD_BYTES);
    draft_touch(draft);
    return true;
}
