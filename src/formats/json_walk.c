#include "formats/json_walk.h"

#include "base/number.h"
#include "base/path.h"
#include "formats/record_read.h"

#include <string.h>

// The place of the item that a step names, or -1.
static int find_item(json_t *list, const PathStep *step) {
    int count = (int)json_array_size(list);
    for (int i = 0; i < count && step->index < 0; i++) {
        json_t *item = json_array_get(list, (size_t)i);
        const char *key = record_spelling(item, "name");
        const char *name = key ? json_string_value(json_object_get(item, key)) : NULL;
        if (name && strcmp(name, step->word) == 0) {
            return i;
        }
    }
    return step->index < count ? step->index : -1;
}

static json_t *child_of(json_t *parent, const PathStep *step) {
    if (json_is_array(parent)) {
        int index = find_item(parent, step);
        return index >= 0 ? json_array_get(parent, (size_t)index) : NULL;
    }
    const char *key = record_spelling(parent, step->word);
    return key ? json_object_get(parent, key) : NULL;
}

// `walked` is the length of the path to `parent`, which lacks what `step` asks for.
static bool dead_end(json_t *parent, const char *path, int walked, const PathStep *step,
                     Error *error) {
    if (step->word[0] == '\0') {
        return error_set(error, "a path is keys and indices with one dot between each");
    }
    if (json_is_array(parent)) {
        size_t count = json_array_size(parent);
        return step->index < 0 ? error_set(error, "%.*s is a list, and has nothing named \"%s\"",
                                           walked, path, step->word)
                               : error_set(error, "%.*s has %zu item%s, and indices start at 0",
                                           walked, path, count, count == 1 ? "" : "s");
    }
    if (!json_is_object(parent)) {
        return error_set(error, "%.*s is one value, with nothing inside it", walked, path);
    }
    error_write(error, "there is no \"%s\"%s%.*s; the keys are", step->word,
                walked > 0 ? " in " : "", walked, path);
    for (void *at = json_object_iter(parent); at; at = json_object_iter_next(parent, at)) {
        error_write(error, "%s%s %s", error->message, at == json_object_iter(parent) ? "" : ",",
                    json_object_iter_key(at));
    }
    return false;
}

Reach json_walk_get(json_t *root, const char *path, json_t **found, Error *error) {
    *found = root;
    int walked = 0;
    for (PathStep step = {0}; path_next(path, &step); walked = step.walked) {
        json_t *parent = *found;
        bool is_step = step.word[0] != '\0';
        *found = json_is_null(parent) && is_step ? parent : child_of(parent, &step);
        if (!*found) {
            dead_end(parent, path, walked, &step, error);
            return json_is_array(parent) && is_step ? REACH_NO_ITEM : REACH_NOWHERE;
        }
    }
    return json_is_null(*found) ? REACH_NULL : REACH_VALUE;
}

// What a key holds when the file leaves it out, or NULL if that depends on other keys.
static json_t *default_of(const Field *field) {
    int count = field_number_count(field);
    if (field->type == FIELD_OBJECT) {
        return json_object();
    }
    if (field->type != FIELD_LIST && count < 2) {
        return json_true(); // any one value: the path ends here
    }
    json_t *list = field->optional && field->type != FIELD_LIST ? NULL : json_array();
    for (int i = 0; list && i < count; i++) {
        json_array_append_new(list, json_real(field->initial[i]));
    }
    return list;
}

static const Field *top_field(const SceneKind *kind, const char *name) {
    const Field *field = field_find(&document_head_table, name);
    field = field ? field : field_find(kind->settings, name);
    return field ? field : field_find(kind->content, name);
}

static bool put_last(json_t *parent, const PathStep *step, json_t *value) {
    if (json_is_array(parent)) {
        int index = find_item(parent, step);
        return index >= 0 &&
               (json_is_null(value) ? json_array_remove(parent, (size_t)index)
                                    : json_array_set(parent, (size_t)index, value)) == 0;
    }
    const char *spelling = record_spelling(parent, step->word);
    if (spelling) {
        json_object_del(parent, spelling);
    }
    return json_is_object(parent) &&
           (json_is_null(value) || json_object_set(parent, step->word, value) == 0);
}

bool json_walk_put(json_t *root, const SceneKind *kind, const char *path, json_t *value,
                   Error *error) {
    json_t *parent = root;
    const FieldTable *table = NULL;
    int walked = 0;
    for (PathStep step = {0}; path_next(path, &step); walked = step.walked) {
        const Field *field = NULL;
        if (json_is_object(parent) && step.word[0] != '\0') {
            field = parent == root ? top_field(kind, step.word)
                    : table        ? field_find(table, step.word)
                                   : NULL;
            // Reading the scene names the nearest key to one that is misspelt.
            if (!field && (!step.is_last || json_is_null(value))) {
                return error_set(error, "unknown key \"%s\"", step.word);
            }
            table = field ? field->table : NULL;
        }
        if (step.is_last && step.word[0] != '\0' && put_last(parent, &step, value)) {
            break;
        }
        json_t *child = child_of(parent, &step);
        if (!child && field) {
            child = default_of(field);
            if (json_object_set_new(parent, field->name, child) != 0) {
                return error_set(error, "the scene does not give %.*s, so set all of it at once",
                                 step.walked, path);
            }
        }
        if (!child || step.is_last) {
            return dead_end(parent, path, walked, &step, error);
        }
        parent = child;
    }
    return true;
}

json_t *json_walk_value(const char *text) {
    size_t flags = JSON_DECODE_ANY | JSON_DECODE_INT_AS_REAL | JSON_REJECT_DUPLICATES;
    json_t *value = json_loads(text, flags, NULL);
    double number = 0;
    if (value || strchr("[{\"", text[0])) {
        return value;
    }
    return number_parse(text, &number) ? json_real(number) : json_string(text);
}

void json_walk_write(const json_t *value, Text *out) {
    if (json_is_number(value)) {
        text_add(out, number_text(json_number_value(value)).text);
    } else if (json_is_string(value)) {
        json_put_text(&(JsonWriter){.out = out}, NULL, json_string_value(value));
    } else if (json_is_array(value)) {
        text_add(out, "[");
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add(out, i > 0 ? "," : "");
            json_walk_write(json_array_get(value, i), out);
        }
        text_add(out, "]");
    } else if (json_is_object(value)) {
        json_t *object = (json_t *)value;
        text_add(out, "{");
        for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
            text_add(out, at == json_object_iter(object) ? "" : ",");
            json_put_text(&(JsonWriter){.out = out}, NULL, json_object_iter_key(at));
            text_add(out, ":");
            json_walk_write(json_object_iter_value(at), out);
        }
        text_add(out, "}");
    } else {
        text_add(out, json_is_null(value) ? "null" : json_is_true(value) ? "true" : "false");
    }
}
