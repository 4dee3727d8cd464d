#include "formats/record_read.h"

#include "formats/color_text.h"
#include "sim/record.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *type_name(const json_t *value) {
    static const char *const names[] = {
        [JSON_OBJECT] = "an object", [JSON_ARRAY] = "a list",  [JSON_STRING] = "text",
        [JSON_INTEGER] = "a number", [JSON_REAL] = "a number", [JSON_TRUE] = "true",
        [JSON_FALSE] = "false",      [JSON_NULL] = "null"};
    return names[json_typeof(value)];
}

static bool expected(const char *what, const json_t *found, Error *error) {
    if (json_is_array(found)) {
        return error_set(error, "expected %s, but found a list of %zu", what,
                         json_array_size(found));
    }
    return error_set(error, "expected %s, but found %s", what, type_name(found));
}

static bool read_numbers(const json_t *list, int first, int count, double *numbers, JsonPath *path,
                         Error *error) {
    for (int i = 0; i < count; i++) {
        const json_t *item = json_array_get(list, (size_t)first + (size_t)i);
        if (!json_is_number(item)) {
            json_path_index(path, first + i);
            return expected("a number", item, error);
        }
        numbers[i] = json_number_value(item);
    }
    return true;
}

static bool read_color(const json_t *value, double *channels, JsonPath *path, Error *error) {
    bool valid = json_is_string(value) && color_parse(json_string_value(value), channels);
    if (json_array_size(value) == 3 || json_array_size(value) == 4) {
        channels[3] = 255;
        if (!read_numbers(value, 0, (int)json_array_size(value), channels, path, error)) {
            return false;
        }
        valid = true;
        for (int i = 0; i < 4; i++) {
            valid = valid && channels[i] == floor(scalar_clamp(channels[i], 0, 255));
        }
    }
    return valid || error_set(error, "expected a colour such as \"#f0a022\", \"orange\" or "
                                     "[240, 160, 34]");
}

static bool read_plain(const Field *field, const json_t *value, double *numbers, JsonPath *path,
                       Error *error) {
    int count = field_number_count(field);
    switch (field->type) {
    case FIELD_BOOL:
        numbers[0] = json_is_true(value);
        return json_is_boolean(value) || expected("true or false", value, error);
    case FIELD_CHOICE:
        return json_is_string(value) ? field_choose(field, json_string_value(value), numbers, error)
                                     : expected("a name in quotes", value, error);
    case FIELD_COLOR:
        return read_color(value, numbers, path, error);
    case FIELD_INT:
    case FIELD_NUMBER:
        numbers[0] = json_number_value(value);
        return json_is_number(value) || expected("a number", value, error);
    default:
        if (json_array_size(value) != (size_t)count) {
            return expected(count == 2 ? "[x, y]" : "[left, bottom, right, top]", value, error);
        }
        return read_numbers(value, 0, count, numbers, path, error);
    }
}

// A bare record holds its required numbers alone, or the optional ones too.
static bool read_bare(const FieldTable *table, const json_t *value, void *record, JsonPath *path,
                      Error *error) {
    int least = table_number_count(table, false);
    int most = table_number_count(table, true);
    int size = (int)json_array_size(value);
    if (size != least && size != most) {
        Error form;
        error_write(&form, least == most ? "a list of %d numbers" : "a list of %d or %d numbers",
                    least, most);
        return expected(form.message, value, error);
    }
    for (int i = 0, used = 0; used < size; i++) {
        const Field *field = &table->rows[i];
        double numbers[4];
        if (!read_numbers(value, used, field_number_count(field), numbers, path, error)) {
            return false;
        }
        if (!field_check(field, numbers, error)) {
            json_path_index(path, used);
            return false;
        }
        field_set(field, record, numbers);
        used += field_number_count(field);
    }
    return true;
}

static bool read_nested(const FieldTable *table, json_t *value, void *record, JsonPath *path,
                        Error *error) {
    return table->bare ? read_bare(table, value, record, path, error)
                       : record_read(value, &(Section){table, record}, 1, path, error);
}

static bool read_list(const Field *field, json_t *value, List *list, JsonPath *path, Error *error) {
    if (!json_is_array(value)) {
        return expected("a list", value, error);
    }
    if ((double)json_array_size(value) > field->max) {
        return error_set(error, "%zu items are more than the limit of %.0f", json_array_size(value),
                         field->max);
    }
    if (!record_resize_list(field->table, list, (int)json_array_size(value))) {
        return error_set(error, "there is not enough memory for this list");
    }
    for (int i = 0; i < list->count; i++) {
        json_path_index(path, i);
        if (!read_nested(field->table, json_array_get(value, (size_t)i),
                         list_at(list, i, field->table->size), path, error)) {
            return false;
        }
        path->depth--;
    }
    return true;
}

static bool read_text(const json_t *value, char **text, Error *error) {
    if (!json_is_string(value)) {
        return expected("text in quotes", value, error);
    }
    free(*text);
    *text = json_string_length(value) > 0 ? strdup(json_string_value(value)) : NULL;
    return *text || json_string_length(value) == 0 ||
           error_set(error, "there is not enough memory for this text");
}

static bool read_field(const Field *field, json_t *value, void *record, JsonPath *path,
                       Error *error) {
    double numbers[4] = {0};
    void *place = field_in(field, record);
    bool read = false;
    if (field->type == FIELD_TEXT) {
        read = read_text(value, place, error);
    } else if (field->type == FIELD_OBJECT) {
        read = read_nested(field->table, value, place, path, error);
    } else if (field->type == FIELD_LIST) {
        read = read_list(field, value, place, path, error);
    } else {
        read = read_plain(field, value, numbers, path, error) && field_check(field, numbers, error);
    }
    if (read) {
        field_set(field, record, numbers);
    }
    return read;
}

static bool refuse_key(const char *key, const Section *sections, int section_count, Error *error) {
    // The scene loader takes `scene` out before the tables are read.
    const char *nearest = section_count == DOCUMENT_SECTIONS ? "scene" : NULL;
    int least = nearest ? text_edit_distance(key, nearest) : INT_MAX;
    for (int s = 0; s < section_count; s++) {
        for (int i = 0; i < sections[s].table->count; i++) {
            const char *name = sections[s].table->rows[i].name;
            // "position" is far from "pos" by edits, but plainly means it.
            int distance = strstr(key, name) == key ? 2 : INT_MAX;
            distance = int_min(distance, text_edit_distance(key, name));
            nearest = distance < least ? name : nearest;
            least = int_min(least, distance);
        }
    }
    assert(nearest);
    return error_set(error, "unknown key \"%.60s\"; the nearest valid key is \"%s\"", key, nearest);
}

const char *record_spelling(json_t *object, const char *name) {
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        if (text_same_word(json_object_iter_key(at), name)) {
            return json_object_iter_key(at);
        }
    }
    return NULL;
}

bool record_read(json_t *object, const Section *sections, int section_count, JsonPath *path,
                 Error *error) {
    if (!json_is_object(object)) {
        return expected("an object in { }", object, error);
    }
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        json_path_key(path, key);
        const Field *field = NULL;
        void *record = NULL;
        for (int s = 0; s < section_count && !field; s++) {
            field = field_find(sections[s].table, key);
            record = sections[s].record;
        }
        path->at_key = !field || record_spelling(object, key) != key;
        if (path->at_key) {
            return field ? error_set(error, "duplicate key: \"%s\" is given twice", field->name)
                         : refuse_key(key, sections, section_count, error);
        }
        if (!read_field(field, json_object_iter_value(at), record, path, error)) {
            return false;
        }
        path->depth--;
    }
    return true;
}

bool record_load(const char *path, JsonLimits limits, RootReader *read, void *record,
                 Error *error) {
    Source source;
    json_t *root =
        source_read(&source, path, error) ? json_source_parse(&source, limits, error) : NULL;
    JsonPath fault = {0};
    bool loaded = root && read(root, record, &fault, error);
    if (root && !loaded) {
        error_locate(error, json_source_place(&source, &fault));
    }
    json_decref(root);
    source_free(&source);
    return loaded;
}
