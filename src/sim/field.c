#include "sim/field.h"

#include "base/number.h"
#include "base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

// A speed at the limit, split into rounded components, may come out a hair over it.
#define LENGTH_SLACK (1 + 1e-7)

const Field *field_find(const FieldTable *table, const char *name) {
    for (int i = 0; i < table->count; i++) {
        if (text_same_word(table->rows[i].name, name)) {
            return &table->rows[i];
        }
    }
    return NULL;
}

FieldLabel field_label(const Field *field) {
    FieldLabel label;
    snprintf(label.text, sizeof label.text, "%s", field->label ? field->label : field->name);
    for (char *letter = label.text; *letter; letter++) {
        *letter = (char)(*letter == '_' ? ' ' : letter == label.text ? toupper(*letter) : *letter);
    }
    return label;
}

const Field *field_with_role(const FieldTable *table, FieldRole role) {
    for (int i = 0; i < table->count; i++) {
        if (table->rows[i].role == role) {
            return &table->rows[i];
        }
    }
    return NULL;
}

int table_number_count(const FieldTable *table, bool with_optional) {
    int count = 0;
    for (int i = 0; i < table->count; i++) {
        count +=
            with_optional || !table->rows[i].optional ? field_number_count(&table->rows[i]) : 0;
    }
    return count;
}

void field_get(const Field *field, const void *record, double *numbers) {
    const void *value = field_of(field, record);
    if (field->type == FIELD_BOOL) {
        numbers[0] = *(const bool *)value;
    } else if (field->type == FIELD_INT || field->type == FIELD_CHOICE) {
        numbers[0] = *(const int32_t *)value;
    } else if (field->type == FIELD_COLOR) {
        for (int i = 0; i < 4; i++) {
            numbers[i] = ((const uint8_t *)value)[i];
        }
    } else {
        for (int i = 0; i < field_number_count(field); i++) {
            numbers[i] = ((const double *)value)[i];
        }
    }
}

void field_set(const Field *field, void *record, const double *numbers) {
    void *value = field_in(field, record);
    if (field->type == FIELD_BOOL) {
        *(bool *)value = numbers[0] != 0;
    } else if (field->type == FIELD_INT || field->type == FIELD_CHOICE) {
        *(int32_t *)value = (int32_t)numbers[0];
    } else if (field->type == FIELD_COLOR) {
        for (int i = 0; i < 4; i++) {
            ((uint8_t *)value)[i] = (uint8_t)numbers[i];
        }
    } else {
        for (int i = 0; i < field_number_count(field); i++) {
            // Files do not keep the sign of zero, so it must not reach a hash.
            ((double *)value)[i] = numbers[i] + 0.0;
        }
    }
    if (field->optional) {
        *(bool *)((char *)record + field->given_at) = true;
    }
}

static bool check_range(const Field *field, double value, Error *error) {
    if (!(value >= field->min && value <= field->max)) {
        return error_set(error, "%s is outside the limits of %s to %s%s%s", number_text(value).text,
                         number_text(field->min).text, number_text(field->max).text,
                         field->unit ? " " : "", field->unit ? field->unit : "");
    }
    if ((field->whole || field->type == FIELD_INT) && value != floor(value)) {
        return error_set(error, "%s is not a whole number", number_text(value).text);
    }
    return true;
}

static bool check_place(const Field *field, const double *numbers, Error *error) {
    for (int i = 0; i < field_number_count(field); i++) {
        if (!(fabs(numbers[i]) <= LIMIT_COORDINATE)) {
            return error_set(error, "%s is past the limit of %s m from the origin",
                             number_text(numbers[i]).text, number_text(LIMIT_COORDINATE).text);
        }
    }
    if (field->type == FIELD_BOX && (numbers[0] >= numbers[2] || numbers[1] >= numbers[3])) {
        return error_set(error, "in [left, bottom, right, top], left must be less than right, "
                                "and bottom less than top");
    }
    return true;
}

bool field_check(const Field *field, const double *numbers, Error *error) {
    switch (field->type) {
    case FIELD_INT:
    case FIELD_NUMBER:
        return check_range(field, numbers[0], error);
    case FIELD_POINT:
    case FIELD_BOX:
        return check_place(field, numbers, error);
    case FIELD_VECTOR:
        return vec2_length(vec2(numbers[0], numbers[1])) <= field->max * LENGTH_SLACK ||
               error_set(error, "[%s, %s] is past the limit of %s %s", number_text(numbers[0]).text,
                         number_text(numbers[1]).text, number_text(field->max).text, field->unit);
    default:
        return true;
    }
}

bool field_choose(const Field *field, const char *name, double *index, Error *error) {
    for (int i = 0; field->choices[i]; i++) {
        if (text_same_word(field->choices[i], name)) {
            *index = i;
            return true;
        }
    }
    error_write(error, "\"%.60s\" is not one of %s", name, field->choices[0]);
    for (int i = 1; field->choices[i]; i++) {
        error_write(error, "%s, %s", error->message, field->choices[i]);
    }
    return false;
}
